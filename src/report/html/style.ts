/** Every colour has words or a shape beside it, since most schools print in grey. */
export const STYLE = `
:root {
  --ink: #1f2d36; --soft: #55656f; --line: #dbe2e5; --wash: #f3f6f7; --accent: #17697d;
  --help: #8a4a00; --help-wash: #fff4e0; --good: #1c6640; --good-wash: #e7f5ec;
  --wrong: #a3302a; --wrong-wash: #fdeeec;
  --serif: Charter, "Bitstream Charter", "Iowan Old Style", Georgia, serif;
  /* With "only", a browser's automatic dark mode leaves the page alone. It would not recolour the charts. */
  color-scheme: only light;
  print-color-adjust: exact;
  -webkit-print-color-adjust: exact;
}
* { box-sizing: border-box; margin: 0; padding: 0; }
body {
  background: #eceeea; color: var(--ink); overflow-wrap: break-word;
  font: 1rem/1.45 -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
}
ol, ul { list-style: none; }
a { color: var(--accent); text-underline-offset: .18em; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
h1, h2, dd, .cards b { font-family: var(--serif); line-height: 1.2; }
/* Scripts such as Burmese stack their marks above and below the line, and need the room. */
h1 { font-size: 2.4rem; line-height: 1.5; }
/* No name, word or misspelling is ever cut or broken. A long name gets smaller, and what is too wide scrolls. */
bdi, th, .whole { white-space: nowrap; }
.player h1 { font-size: min(2.4rem, 150cqw / var(--letters)); overflow-x: auto; }
h2 { font-size: 1.25rem; margin: 1.7rem 0 .4rem; break-after: avoid; }
.aside { color: var(--soft); font-size: .875rem; margin: .4rem 0; }

.page {
  max-width: 60rem; margin: 2rem auto; padding: 2.5rem 3rem 3rem;
  background: #fff; border-radius: .75rem; box-shadow: 0 1px 4px #1f2d3622;
}
header { position: relative; container-type: inline-size; padding-bottom: 1rem; border-bottom: 2px solid var(--accent); }
.eyebrow {
  color: var(--accent); font-size: .75rem; font-weight: 700;
  letter-spacing: .1em; text-transform: uppercase; margin-bottom: .3rem;
}
.span { color: var(--soft); }
.back { position: absolute; top: -.15rem; right: 0; font-size: .875rem; }

.tracks { display: flex; flex-wrap: wrap; gap: .8rem; margin-top: 1.25rem; }
.helped { background: var(--help-wash); --tone: var(--help); }
.right { background: var(--good-wash); --tone: var(--good); }

.scrolling { overflow-x: auto; margin-top: .8rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .5rem; text-align: right; }
tr { break-inside: avoid; }
tbody tr { border-top: 1px solid var(--line); }
thead th { white-space: normal; color: var(--soft); font-size: .75rem; font-weight: 400; line-height: 1.2; vertical-align: bottom; }
th:first-child { text-align: left; }
th.game {
  color: var(--accent); font-size: .875rem; font-weight: 700; text-align: left;
  box-shadow: inset 0 -1px var(--accent); border-left: 1rem solid #fff; padding-left: 0;
}
tbody th a { color: inherit; margin-right: .3rem; text-decoration-color: #b4c1c7; }
td { color: var(--soft); }
td.key { color: var(--ink); font-weight: 700; }
.trend { text-align: left; }
.trend svg { display: block; }

.is-right { background: #cdebd7; color: #14502f; }
.is-corrected { background: #fff0c2; color: #614200; }
.is-copied, .is-missed { background: #f6c9c5; color: #6d1712; }
.is-unasked { color: var(--soft); }
.legend { font-size: .8125rem; color: var(--soft); }
.legend span { display: inline-block; margin-right: .8rem; }
.mark { display: inline-block; width: 1.4rem; border: 1px solid var(--line); border-radius: .25rem; text-align: center; }
.grid td, .grid thead th + th { text-align: center; padding-inline: .2rem; }
.grid tbody :is(th, td) { padding-block: .2rem; }
.grid td { border: 2px solid #fff; font-weight: 700; white-space: nowrap; }
.grid thead th { white-space: nowrap; color: var(--ink); font-size: .875rem; font-weight: 700; }
.grid td.total, .sums td { color: var(--ink); }
.grid th.total { color: var(--soft); font-weight: 400; }
.sums th { color: var(--soft); font-size: .8125rem; font-weight: 400; }
.crowded thead th + th span, th.total span { writing-mode: vertical-rl; rotate: 180deg; }
p.total { font-size: 1.15rem; }
.together { break-inside: avoid; }
.cards { display: flex; flex-wrap: wrap; gap: .4rem; }
.cards li { flex: 0 1 calc(20% - .32rem); min-width: min-content; break-inside: avoid; padding: .4rem .6rem; border-radius: .5rem; }
.cards li:not([class]) { background: var(--wash); }
.cards b { font-size: 1.2rem; }
.cards p { font-size: .8125rem; line-height: 1.3; }
.earlier { font-size: .875rem; }

.track {
  flex: 1 1 18rem; min-width: 0; display: flex; flex-wrap: wrap; gap: .9rem 2.5rem;
  align-content: space-between; padding: 1rem 1.2rem .7rem;
  border: 1px solid var(--line); border-radius: .5rem;
}
.track > * { flex: 1 1 16rem; min-width: 0; }
.track h2 { margin: 0; }
dl { display: flex; flex-wrap: wrap; gap: .4rem 0; margin-top: .7rem; }
dl div { flex: auto; padding-right: .6rem; }
dd { color: var(--accent); font-size: 1.7rem; font-weight: 700; }
dt { color: var(--soft); font-size: .8125rem; }
figcaption { font-size: .8125rem; font-weight: 700; }
.chart { display: block; width: 100%; max-height: 11rem; }
.chart text { fill: var(--soft); font-size: 11px; }
.chart .value { fill: var(--ink); font-weight: 700; }
.bars { fill: #3a8fa3; }
.room { fill: none; stroke: #c3ced2; stroke-dasharray: 2 2; }
.axis { stroke: #9aa9b0; }

details { border-top: 1px solid var(--line); }
summary { padding: .5rem 0; cursor: pointer; font-size: .9375rem; }
summary::marker { color: var(--accent); }
summary .day { display: inline-block; width: 4.2rem; margin-left: .3rem; color: var(--soft); }
summary b { display: inline-block; width: 5.6rem; }
.scene { display: flex; align-items: flex-start; gap: 1rem; padding: .2rem 0 1rem; }
.scene ol { display: flex; flex-wrap: wrap; gap: .35rem; min-width: 0; }
.scene li { padding: .25rem .6rem; border-radius: .4rem; line-height: 1.25; }
.scene bdi { color: var(--tone); font-weight: 700; }
.scene small { display: block; color: var(--soft); font-size: .75rem; }
.wrong { background: var(--wrong-wash); --tone: var(--wrong); }
.wrong bdi { text-decoration: underline; text-decoration-style: wavy; text-decoration-thickness: 1px; }
.other { --tone: var(--soft); }
.other bdi { font-weight: 400; }
.board { flex: none; display: grid; grid-template-columns: repeat(var(--columns), 1.9rem); gap: 3px; }
.board b {
  background: var(--accent); color: #fff; border-radius: .3rem;
  line-height: 1.9rem; text-align: center; text-transform: uppercase;
}

@media screen and (max-width: 48rem) {
  .page { margin: 0 0 1rem; padding: 1.5rem 1rem 2rem; border-radius: 0; }
  .class h1 { font-size: 2rem; }
  .back { position: static; }
  .grid thead th + th span { writing-mode: vertical-rl; rotate: 180deg; }
  .grid, .grid thead th { font-size: .75rem; }
  .grid td, .grid thead th + th { padding-inline: .1rem; border-width: 1px; }
  .cards li { flex: 1 1 8.5rem; }
  th, td { padding: .4rem .3rem; }
  .trend svg { max-width: 2.8rem; }
  summary span:last-child { display: block; margin-left: 1.3rem; }
  .scene { flex-direction: column; }
}

@media (forced-colors: active) {
  .chart text, .chart .value, .bars { fill: CanvasText; }
  .room, .axis { stroke: CanvasText; }
}

@page { margin: 14mm 15mm; }
@media print {
  html { font-size: 12.5px; }
  body { background: none; }
  .page { max-width: none; margin: 0; padding: 0; box-shadow: none; }
  .page + .page { break-before: page; }
  h2 { margin-top: .9rem; }
  a { text-decoration: none; }
  .back, .games { display: none; }
  .scrolling { margin-top: .4rem; }
  .class .scrolling + .scrolling, .together + .scrolling { break-inside: avoid; }
  .scrolling, .player h1 { overflow: visible; }
  .chart { max-height: 7rem; }
  .cards li { padding: .2rem .5rem; }

  /* The rows are tight, so that a grid of 35 pupils has one sheet. */
  .class h1 { font-size: 1.7rem; line-height: 1.2; }
  .class header { padding-bottom: .4rem; }
  .class table tbody :is(th, td) { padding-block: 0; font-size: .9rem; line-height: 1.3; }
  .grid td { border-block-width: 1px; }
  .trend svg { height: 1.05rem; width: auto; }
}
`;
