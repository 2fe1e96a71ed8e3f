// The covers, the credits and the contents.
#import "style.typ": at-start, book, faint, ornament, quiet, sans, say, size, small-caps
#import "spans.typ": page-of, spans

#let unit = book.page.width * 1pt / 420

#let cover-page(body) = page(
  margin: 46 * unit, header: none, footer: none,
  background: rect(width: 100% - 48 * unit, height: 100% - 48 * unit, stroke: 1.6pt, inset: 4 * unit, {
    rect(width: 100%, height: 100%, stroke: 0.4pt)
  }),
  { set align(center); set par(justify: false); set text(hyphenate: false); body },
)

#let cover() = cover-page({
  let pictured = "cover" in book
  v(if pictured { 14 * unit } else { 2fr })
  let length = book.title.clusters().len()
  let title-size = unit * if length > 60 { 20 } else if length > 24 { 30 } else { 42 }
  text(size: title-size, { set par(leading: 0.35em); show title: set text(size: title-size); title(book.title) })
  if "subtitle" in book { block(above: 18 * unit, text(size: 14 * unit, style: "italic", book.subtitle)) }
  if pictured {
    block(height: 1fr, width: 100%, spacing: 20 * unit, {
      image(book.cover.path, alt: book.cover.alt, width: 100%, height: 100%, fit: "contain")
    })
  } else {
    block(above: 26 * unit, ornament(130 * unit))
    v(3fr)
  }
  if "author" in book { block(text(font: sans, size: 13 * unit, small-caps(book.author))) }
  v(8 * unit)
})

#let back-cover() = if book.backCover {
  cover-page({
    v(2fr)
    block(text(size: 20 * unit, weight: "bold", book.title))
    block(spacing: 18 * unit, ornament(90 * unit))
    if "description" in book { block(width: 86%, par(text(size: 12 * unit, style: "italic", book.description))) }
    v(3fr)
  })
}

#let front-heading(words) = block(below: 1.2 * size, sticky: true, width: 100%, {
  align(center, text(size: 1.5 * size, heading(level: 1, words)))
})

#let guide-and-credits() = page(header: none, {
  front-heading(book.guide.title)
  for line in book.guide.lines { par(spans(line)) }
  v(1fr)
  v(2 * size)
  set text(size: 0.85 * size)
  set par(justify: false)
  par(if "author" in book { say("titleAndAuthor", title: strong(book.title), author: book.author) } else { strong(book.title) })
  for line in book.credits { par(spans(line)) }
  par(text(fill: quiet, say("typesetWith")))
})

// A long list takes two columns, to stay on one page.
#let contents() = if book.contents.len() > 1 {
  page(header: none, columns: if book.contents.len() > 30 { 2 } else { 1 }, {
    place(top, float: true, scope: "parent", clearance: 1.2 * size, front-heading(say("contents")))
    set par(justify: false)
    set text(hyphenate: false, size: if book.contents.len() > 30 { 0.9 * size } else { size })
    for entry in book.contents {
      let leader = box(width: 1fr, inset: (x: 0.3em), repeat(gap: 0.3em, text(fill: faint, ".")))
      let row = link(label(entry.to), {
        spans(entry.text)
        leader
        sym.wj
        box(width: 0.5em * int(sys.inputs.digits), align(end, page-of(entry.to)))
      })
      block(above: if entry.inset { 0.5em } else { 1em }, below: 0pt, inset: at-start(if entry.inset { 0.8em } else { 0pt }), {
        par(hanging-indent: 1em, row)
      })
    }
  })
}
