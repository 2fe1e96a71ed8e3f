// What other scripts need: ruby, and stand-ins for the styles that their fonts lack.
#import "style.typ": book

#let ruby(base, reading) = context {
  let small = text(size: 0.5em, weight: "regular", top-edge: 0.88em, bottom-edge: -0.12em, reading)
  let (width, height) = measure(small)
  // A long reading may hang a little over its neighbours.
  box(width: calc.max(measure(base).width, width - 0.6 * text.size), {
    place(top + center, dy: -height + 0.04em, box(width: width + 1pt, align(center, small)))
    align(center, text(bottom-edge: "baseline", base))
  })
}

// Emphasis is underlined where there is no italic, and letters are thickened where there is no bold.
#let stand-ins(body) = {
  let (italic, bold) = book.unstyled
  let runs-of(letters) = regex("[" + letters + "]+( [" + letters + "]+)*")
  let thickened(it) = text(stroke: 0.028em, it)
  let underlined(body) = {
    show emph: it => { show runs-of(italic): underline.with(offset: 0.22em, stroke: 0.04em, evade: false); it }
    body
  }
  let emboldened(body) = {
    show strong: it => { show runs-of(bold): thickened; it }
    show runs-of(bold): it => context if text.weight == "bold" { thickened(it) } else { it }
    body
  }
  if italic != "" { body = underlined(body) }
  if bold != "" { body = emboldened(body) }
  body
}
