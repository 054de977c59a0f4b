// How every PDF looks. An instructor's layout file comes next, and may set or define any of this afresh.

#let accent = rgb("#14606e")

#set page(margin: if sheet.compact { (x: 16mm, top: 14mm, bottom: 18mm) } else { (x: 19mm, top: 16mm, bottom: 20mm) })
#set text(size: if sheet.compact { 10pt } else { 11pt }, lang: "en")
#set par(leading: 0.65em, spacing: 0.85em, linebreaks: "simple")
#show figure: set block(spacing: 1.2em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)
#set table(stroke: none, inset: (x: 0.65em, y: 0.4em))
#set strong(delta: 200)
#show title: set text(weight: "semibold", size: 1.05em)
#show heading: set text(weight: "semibold", size: 0.86em)

#let masthead(sheet) = {
  let context-line = (sheet.course, sheet.date).filter(line => line != "").join(" · ")
  grid(
    columns: (1fr, auto),
    column-gutter: 8mm,
    align: (left + bottom, right + bottom),
    {
      text(fill: sheet.accent, weight: "semibold", tracking: 0.06em, size: 0.85em, upper(sheet.kind))
      if context-line != none { h(1em) + text(fill: luma(70), context-line) }
      v(0.85em, weak: true)
      title(sheet.title)
    },
    if sheet.version != "" {
      block(fill: sheet.accent, inset: (x: 9pt, y: 7pt), align(center, text(fill: white, {
        text(size: 0.72em, tracking: 0.08em, "VERSION")
        linebreak()
        text(weight: "bold", size: 1.5em, raw(sheet.version))
      })))
    },
  )
  v(0.8em, weak: true)
  line(length: 100%, stroke: 1.2pt + sheet.accent)
}

#let footer(sheet) = {
  let version = if sheet.version != "" { "Version " + sheet.version }
  let page-number = "Page " + str(here().page()) + " of " + str(counter(page).final().first())
  set text(size: 9pt, fill: luma(70))
  (sheet.kind, version, sheet.name).filter(item => item not in (none, "")).join(" · ") + h(1fr) + box(page-number)
}
