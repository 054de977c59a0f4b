// What prose and worked solutions are made of. This comes after an instructor's layout file, and takes its colour.

#let sheet = (..sheet, accent: accent)
#let tint = accent.lighten(92%)
#let faint = 0.5pt + luma(185)
#let indent = 9mm

// The footer looks the sheet up and does not hold it. Page styles are then the same in every version, which lets
// Typst reuse the layout of whatever the versions share.
#metadata(sheet)<sheet>
#set page(footer: context for found in query(<sheet>) { footer(found.value) })

// Shrinks what is too wide for its column.
#let fitted(body) = layout(space => {
  let width = measure(body).width
  if width > space.width { scale(space.width / width * 100%, reflow: true, box(width: width, body)) } else { body }
})

#let tall = text.with(top-edge: "bounds", bottom-edge: "bounds")
#let displayed(body) = block(width: 100%, align(center, body))
#let listing(code) = block(width: 100%, fill: luma(245), inset: 0.7em, fitted(raw(code, block: true)))

#let data-table(sides, wide: false, header, ..cells) = {
  let made = table(
    columns: sides.len(),
    align: sides,
    table.hline(stroke: 0.8pt),
    table.header(..header.map(text.with(weight: "semibold"))),
    table.hline(stroke: 0.4pt),
    ..cells,
    table.hline(stroke: 0.8pt),
  )
  let long = cells.pos().len() > 20 * sides.len()
  block(width: 100%, spacing: 1em, breakable: long, align(center, if wide and not long { fitted(made) } else { made }))
}

// A figure's labels are set here: Typst's own text is sharper and quicker than an SVG's.
#let picture(svg, alt, width, unit, size, labels) = figure(outlined: false, block(width: width * unit, {
  set text(size: size * unit, top-edge: 0.67em, bottom-edge: -0.33em)
  image(bytes(svg), width: 100%, alt: alt)
  for (x, y, side, words) in labels {
    let shift = if side == left { 0 } else if side == center { width / 2 } else { width }
    place(top + side, dx: (x - shift) * unit, dy: (y - size / 3) * unit, words)
  }
}))

#let italic = text.with(style: "italic")
#let marker = text.with(fill: accent, weight: "semibold")
#let caption(words) = marker(size: 0.82em, tracking: 0.06em, upper(words))

#let problem-heading(number, name, points) = block(
  above: 1.8em, below: 0.9em, sticky: true, width: 100%, stroke: (bottom: 0.6pt + accent), inset: (bottom: 0.5em),
  {
    pad(right: 5em, text(fill: accent, heading(box(width: indent, number + " ") + name)))
    place(right + bottom, text(size: 0.9em, fill: luma(70), points))
  },
)

#let note(name, sticky: false, body) = block(
  above: 1.1em, sticky: sticky, inset: (left: indent), caption(name) + " " + h(0.4em) + body,
)

#let step(label, prompt, answer, long, working) = block(
  above: 1.25em, width: 100%, inset: (left: indent), breakable: long,
  {
    place(dx: -indent, marker(label))
    let result = if answer != "" { box(fill: tint, outset: (y: 0.35em), inset: (x: 0.5em), text(weight: "semibold", answer)) }
    par(italic(prompt) + " " + h(1fr) + result)
    working
  },
)

#masthead(sheet)
