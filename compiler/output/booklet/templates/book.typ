// The booklet, from cover to cover.
#import "style.typ": book, quiet, right-to-left, serif, size, tall
#import "front.typ": back-cover, contents, cover, guide-and-credits
#import "pieces.typ": pieces
#import "scripts.typ": stand-ins
#import "running.typ": folio, running-head

// With no date, the same book gives the same bytes.
#set document(
  title: book.title,
  author: book.at("author", default: ()),
  description: book.at("description", default: none),
  date: none,
)

#let margin = book.page.margin
#set page(
  width: book.page.width * 1pt,
  height: book.page.height * 1pt,
  margin: (top: margin.top * 1pt, bottom: margin.bottom * 1pt, inside: margin.inside * 1pt, outside: margin.outside * 1pt),
  binding: if right-to-left { right } else { left },
  footer: folio,
)
#set columns(gutter: book.page.gutter * 1pt)

// With no fallback, the fonts on this machine make no difference.
#set text(
  font: serif,
  fallback: false,
  size: size,
  lang: book.lang,
  region: book.at("region", default: none),
  dir: if right-to-left { rtl } else { ltr },
  number-type: "lining",
  hyphenate: true,
  top-edge: if tall { 0.92em } else { 0.7em },
  bottom-edge: if tall { -0.2em } else { -0.05em },
  costs: (hyphenation: 180%),
)
#let narrow = book.page.width / book.page.columns / book.page.fontSize < 26
#set par(justify: not narrow, linebreaks: "optimized", leading: 0.5em, spacing: 0.85em)
#set list(indent: 0.4em, body-indent: 0.55em, spacing: 0.6em, marker: text(fill: quiet, "•"), tight: false)
#set enum(indent: 0.2em, spacing: 0.6em, tight: false)
#show heading: set text(size: 1em, weight: "regular")
#show heading: it => it.body
#show: stand-ins

#cover()
#guide-and-credits()
#contents()
#for chapter in book.chapters {
  let text = chapter.layout == "text"
  let title = if text and chapter.title != "" { chapter.title } else { book.title }
  set page(
    columns: if text { book.page.columns } else { 1 },
    flipped: chapter.at("turned", default: false),
    header: running-head(title, ranged: text),
  )
  set page(margin: book.page.plateMargin * 1pt, header: none, footer: none) if chapter.layout == "plate"
  if chapter.layout == "screen" {
    set page(header: none)
    pagebreak(weak: true, to: "odd")
    align(center + horizon, block(width: 70%, { set par(justify: false); pieces(chapter.body, aid: true) }))
  } else {
    pagebreak(weak: true)
    pieces(chapter.body, aid: not text)
  }
}
#back-cover()
