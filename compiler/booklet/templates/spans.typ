#import "style.typ": mono, quiet, sans, serif

#let digits = int(sys.inputs.digits)

#let page-of(target) = context str(locate(label(target)).page())

// The box is as wide as the longest page number, so that no line moves when the numbers are filled in.
#let page-mark(target) = {
  sym.space.nobreak
  text(font: sans, size: 0.84em, weight: "regular", style: "normal", fill: quiet, number-width: "tabular", {
    box(width: 0.8em + 0.5em * digits, { "p."; h(1fr); page-of(target) })
  })
}

#let spans(nodes) = for node in nodes {
  if type(node) == str { node; continue }
  let kind = node.type
  if kind == "link" {
    link(label(node.to), {
      spans(node.children)
      if not node.at("bare", default: false) { page-mark(node.to) }
    })
  } else if kind == "name" {
    text(weight: "bold", style: "normal", hyphenate: false, spans(node.children))
  } else if kind == "page" {
    page-mark(node.to)
  } else if kind == "effect" {
    text(font: sans, spans(node.children))
  } else if kind == "condition" {
    text(font: sans, style: "italic", spans(node.children))
  } else if kind == "em" {
    emph(spans(node.children))
  } else if kind == "strong" {
    strong(spans(node.children))
  } else if kind == "code" {
    text(font: mono, size: 0.8em, hyphenate: false, spans(node.children))
  } else if kind == "url" {
    link(node.href, text(hyphenate: false, spans(node.children)))
  } else if kind == "picture" {
    box(baseline: 30%, image(node.path, alt: node.alt, width: 3em, height: 2.4em, fit: "contain"))
  } else if kind == "gap" {
    box()
  } else {
    linebreak()
  }
}
