#include "cli/output/html/sections.h"

namespace cudavet {
namespace {

// The content security policy allows only this hash. After an edit, the browser console shows it.
constexpr const char* kScriptHash = "sha256-gSEXzLQ8CQktIzAfou7/UUYowWL+Hysi6VKgQCVgec4=";
constexpr const char* kScript = R"js(
for (const block of document.querySelectorAll('.commands')) {
  const lines = block.firstChild;
  const button = block.appendChild(document.createElement('button'));
  button.textContent = 'Copy';
  button.onclick = async () => {
    let copied = true;
    try {
      await navigator.clipboard.writeText(lines.textContent);
    } catch {
      getSelection().selectAllChildren(lines);
      copied = document.execCommand('copy');
    }
    button.textContent = copied ? 'Copied' : 'Selected';
    setTimeout(() => button.textContent = 'Copy', 1500);
  };
}
for (const frame of document.querySelectorAll('.frame')) {
  const cell = frame.querySelector('.crossing') || frame.querySelector('.here');
  if (cell) frame.scrollTo(cell.offsetLeft - frame.clientWidth * 0.6,
                           cell.offsetTop - frame.clientHeight * 0.6);
}
)js";

constexpr const char* kDocument = R"html(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none';
 form-action 'none'; style-src 'unsafe-inline'; script-src '{}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>cudavet: {}</title>
<style>{}</style>
</head>
<body>
<main>
{}</main>
<script>{}</script>
</body>
</html>
)html";

}  // namespace

std::string html_document(const Html& title, const Html& style, const Html& body) {
  return markup(kDocument, kScriptHash, title, shared_css() + style, body, markup(kScript))
      .source();
}

Html shared_css() {
  return markup(R"css(
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b2028; --faint: #59626f;
  --line: #d3d8df; --link: #0b57c2; --good: #14692f; --good-fill: #dff3e4; --warn: #7d5200;
  --warn-fill: #fdf0c8; --bad: #b3201c; --bad-fill: #fde7e5; --open: #4d44a8; --open-fill: #eae8fb;
  --quiet-fill: #eceef2; --mono: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #111419; --card: #1a1f26; --ink: #e5e9ef; --faint: #9ca6b4; --line: #38414d;
    --link: #82b6ff; --good: #6fd68c; --good-fill: #173623; --warn: #f0c25a; --warn-fill: #3d3112;
    --bad: #ff918a; --bad-fill: #401d1d; --open: #b9b2ff; --open-fill: #2a2750;
    --quiet-fill: #262c35 }
}
.good { --tone: var(--good); --fill: var(--good-fill) }
.warn { --tone: var(--warn); --fill: var(--warn-fill) }
.bad { --tone: var(--bad); --fill: var(--bad-fill) }
.open { --tone: var(--open); --fill: var(--open-fill) }
.quiet { --tone: var(--faint); --fill: var(--quiet-fill) }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: .95rem/1.5 system-ui, sans-serif; print-color-adjust: exact }
main { max-width: 74rem; margin: auto; padding: 1.25rem clamp(.75rem, 3vw, 2rem) 3rem }
h1 { font-size: 1.6rem; line-height: 1.25; margin: 0 }
h2 { font-size: 1.2rem; margin: 2rem 0 .6rem }
h3 { font-size: 1rem; margin: 1.4rem 0 .5rem }
p, ul { margin: .4rem 0 }
ul { padding-left: 1.25rem }
a { color: var(--link) }
code, pre { font: .88em/1.5 var(--mono) }
pre { margin: 0; white-space: pre-wrap }
summary { cursor: pointer }
.faint { color: var(--faint) }
.brand { color: var(--faint); font-weight: 600; margin: 0 0 .5rem }
.badge { display: inline-block; padding: 0 .5em; border-radius: .3rem; font-size: .82rem;
  font-weight: 600; color: var(--tone); background: var(--fill); vertical-align: .05em }
.scroll { overflow-x: auto; margin: .5rem 0; background: var(--card);
  border: 1px solid var(--line); border-radius: .5rem }
.plain { width: 100%; border-collapse: collapse; font-size: .9rem; overflow-wrap: normal }
.plain th, .plain td { padding: .35rem .75rem; text-align: left; vertical-align: top }
.plain th { color: var(--faint); font-size: .8rem }
.plain td { border-top: 1px solid var(--line) }
.plain .badge, .number { white-space: nowrap }
.plain details, .plain .long { overflow-wrap: anywhere; min-width: 12rem }
@media print {
  :root { --page: #fff; font-size: 8.5pt }
  main { max-width: none; padding: 0 }
  h2, h3 { break-after: avoid }
  tr, .card, .stack { break-inside: avoid }
  button { display: none }
  .scroll { overflow: visible }
  .plain { overflow-wrap: anywhere }
  .tree::details-content, .step ::details-content { content-visibility: visible }
}
)css");
}

Html report_css() {
  return markup(R"css(
.verdict { padding: 1rem 1.25rem; border-radius: .5rem; background: var(--fill);
  border-left: .4rem solid var(--tone) }
.verdict h1 { color: var(--tone) }
.verdict p { margin: .25rem 0 0 }
.part { margin-top: 2.5rem; border-top: 2px solid var(--line) }
.part > h2 { margin-top: 1rem }
.card { margin: .6rem 0; padding: .6rem 1rem; background: var(--card);
  border: 1px solid var(--line); border-radius: .5rem }
.card:target { outline: 2px solid var(--link) }
.finding { border-left: .3rem solid var(--tone) }
.finding ul, .finding summary { color: var(--faint); font-size: .9rem }
.title { font-weight: 600 }
.caveat { padding-left: .6rem; border-left: 2px solid var(--warn); font-size: .92rem }
.commands { display: flex; align-items: flex-start; gap: .5rem; margin: .6rem 0 .4rem;
  padding: .55rem .75rem; border-radius: .4rem; background: var(--quiet-fill) }
.commands pre { flex: 1; min-width: 0; align-self: center }
button { padding: .15rem .6rem; font: inherit; font-size: .8rem; color: inherit; cursor: pointer;
  background: var(--card); border: 1px solid var(--line); border-radius: .3rem }

.stack { display: flex; gap: 1rem; margin: 0; padding: 0; list-style: none; font-size: .85rem }
.layer { position: relative; flex: 1 1 auto; padding: .55rem .65rem;
  background: var(--card); border: 1px solid var(--line); border-radius: .5rem }
.layer > b { display: block; white-space: nowrap; color: var(--faint) }
.layer .version { max-width: 14rem; overflow-wrap: break-word; font-weight: 600; font-size: .92rem }
.layer p { margin: .25rem 0 0 }
.layer.quiet { background: none; border-style: dashed }
.layer.bad, .layer.warn { background: var(--fill); border-color: var(--tone);
  outline: 2px solid var(--tone); outline-offset: -1px }
.layer.warn { outline-style: dashed; border-color: transparent }
.layer .badge { white-space: nowrap; padding: 0; background: none }
.layer.bad .badge { padding: 0 .5em; color: var(--card); background: var(--tone) }
.layer + .layer::before { content: ""; position: absolute; top: 50%; left: calc(-1rem - 1px);
  width: 1rem; height: 2px; background: var(--faint) }
.layer + .layer.bad::before { content: "✗"; height: auto; background: none; color: var(--bad);
  font-weight: 700; line-height: 0; text-align: center }
@media screen and (max-width: 62rem) {
  .stack { flex-direction: column }
  .layer { padding: .4rem .65rem .4rem 7.4rem }
  .layer > b { position: absolute; left: .65rem }
  .layer p { margin: 0 }
  .layer .version { max-width: none }
  .layer + .layer::before { top: calc(-1rem - 1px); left: 2rem; width: 2px; height: 1rem }
  .layer + .layer.bad::before { top: -.55rem; left: 1.55rem; width: 1rem }
}

.card.tree { font-size: .88rem; break-inside: auto }
.tree ul { margin: 0 0 0 .3rem; padding-left: clamp(.2rem, 1.2vw, 1rem); list-style: none;
  border-left: 1px solid var(--line) }
.tree li { margin: .2rem 0; padding-left: 1.1em }
.tree li > details { margin-left: -1.1em }
.tree li summary { margin-left: 1.1em; list-style-position: outside }
.tree code { font-size: .92em; word-break: break-all }
.tree .name { font-weight: 700 }
.shadowed { display: block; color: var(--faint); font-style: italic }

.nodes { display: grid; grid-template-columns: repeat(auto-fill, minmax(5.4rem, 1fr)); gap: .3rem;
  margin: .5rem 0 }
.node { padding: .2rem .4rem; font-size: .75rem; line-height: 1.35; text-decoration: none;
  color: var(--ink); background: var(--fill); border: 2px solid transparent; border-radius: .3rem }
.node b { display: block; color: var(--tone) }
.node.odd, .node.quiet { border: 2px dashed var(--tone) }
.node.bad { color: var(--card); background: var(--tone); border-color: var(--card) }
.node.bad b { color: inherit }
.dots { display: flex; flex-wrap: wrap; gap: 1px; max-height: 11rem; overflow-y: auto;
  margin: .5rem 0 }
.dots i { width: 7px; height: 7px; background: var(--tone) }
.dots.good i { opacity: .45 }
.dots.open i, .dots.quiet i { background: none; border: 1px solid var(--tone) }
.dots.bad i, .dots.open i { border-radius: 50% }
.band { margin: .8rem 0 0 }
@media print { .dots { max-height: none } .dots i { width: 4px; height: 4px } }
)css");
}

Html matrix_css() {
  return markup(R"css(
.machine { display: flex; flex-wrap: wrap; gap: .5rem 2.5rem; margin: 1rem 0; padding: .7rem 1rem;
  background: var(--card); border: 1px solid var(--line); border-radius: .5rem }
.machine dt { color: var(--faint); font-size: .8rem }
.machine dd { margin: 0; font-weight: 600 }
.machine .faint { font-size: .85rem; font-weight: 400 }
.legend { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; padding: 0; list-style: none;
  font-size: .85rem }
.frame { width: fit-content; max-width: 100%; max-height: 85vh; overflow: auto;
  scroll-padding: 9rem 3rem 3rem 9rem; background: var(--card); border: 1px solid var(--line);
  border-radius: .5rem }
.grid { border-spacing: 0; font-size: .78rem; line-height: 1.25rem; white-space: nowrap }
.grid td { min-width: 1.55rem; padding: 0; text-align: center; color: var(--tone);
  background: var(--fill); border: solid var(--card); border-width: 0 1px 1px 0 }
.grid td.bad { background: none; color: color-mix(in srgb, var(--bad) 65%, var(--card)) }
.grid td.good, .grid td.warn { font-weight: 700 }
.grid th { position: sticky; background: var(--card); font-weight: 600 }
.grid small { font-size: .9em; font-weight: 400 }
.grid thead th { top: 0; z-index: 2; padding: .3rem .25rem; vertical-align: bottom;
  border-bottom: 1px solid var(--line) }
.grid thead small, .grid.crowded thead span { display: block; margin: auto; line-height: 1rem;
  writing-mode: vertical-rl; rotate: 180deg }
.grid.crowded thead small { display: inline; writing-mode: inherit; rotate: none }
.grid:not(.crowded) thead span { display: flex; flex-direction: column-reverse; gap: .2rem }
.grid tbody th, .grid thead .corner { left: 0; padding: 0 .6rem; text-align: right;
  border-right: 1px solid var(--line) }
.grid tbody th { z-index: 1 }
.grid thead .corner { z-index: 3; max-width: 7rem; min-width: 6rem; white-space: normal;
  overflow-wrap: normal; color: var(--faint); font-weight: 400 }
.grid th.here { color: var(--card); background: var(--ink) }
.grid tr.here td { border-top: 2px solid var(--ink); border-bottom: 2px solid var(--ink) }
.grid td.here { border-left: 2px solid var(--ink); border-right: 2px solid var(--ink) }
.grid td.crossing { color: var(--card); background: var(--tone); font-size: 1rem;
  outline: 3px solid var(--ink); outline-offset: -1px }
@media print {
  .frame { max-height: none; overflow: visible; border: 0 }
  section:has(.frame) { break-inside: avoid }
  .grid { font-size: 6.5pt; line-height: 10pt }
  .grid th { position: static }
  .grid td { min-width: 10pt }
  .grid thead th { padding: 0 1pt }
  .grid thead small, .grid.crowded thead span { line-height: 8pt }
}
)css");
}

}  // namespace cudavet
