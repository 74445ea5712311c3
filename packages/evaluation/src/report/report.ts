import { type Content, html } from './html.ts';

/** Figures that go both to the page and to the terminal. */
export interface Table {
  title: string;
  /** Who the figures come from. */
  source: 'model-judged' | 'counted by code';
  note?: string;
  head: string[];
  rows: (string | number)[][];
}

export interface Report {
  title: string;
  introduction: string;
  /** What `--json` prints. */
  figures: object;
  tables: Table[];
  plot?: Content;
  details: Content;
}

const style = html`<style>
  body {
    font:
      15px/1.55 system-ui,
      sans-serif;
    color: #1f2430;
    background: #fff;
    max-width: 76rem;
    margin: 2rem auto;
    padding: 0 1rem;
  }
  h2 {
    font-size: 1.15rem;
    margin: 2rem 0 0.4rem;
  }
  h3 {
    font-size: 1rem;
    margin: 0;
  }
  p {
    margin: 0.4rem 0;
    max-width: 60rem;
    overflow-wrap: anywhere;
  }
  .wide {
    overflow-x: auto;
  }
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    text-align: left;
    vertical-align: top;
    padding: 0.3rem 1.2rem 0.3rem 0;
    border-bottom: 1px solid #dde1e8;
  }
  th,
  .note {
    color: #566072;
    font-size: 0.87rem;
  }
  .source {
    font-size: 0.75rem;
    font-weight: normal;
    background: #e8edf7;
    border-radius: 1em;
    padding: 0.15em 0.7em;
  }
  .failure {
    color: #a3231b;
  }
  details {
    border-top: 1px solid #dde1e8;
    padding: 0.5rem 0;
  }
  summary {
    cursor: pointer;
    font-weight: 600;
  }
  .beside {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 1.5rem;
    margin-top: 0.8rem;
  }
  ol {
    padding-left: 2.2em;
    margin: 0.4rem 0;
    overflow-wrap: anywhere;
  }
  li::marker {
    color: #7b8496;
    font-size: 0.8em;
  }
  .laugh {
    background: #fff3c9;
  }
  svg {
    max-width: 44rem;
    font-size: 13px;
  }
</style>`;

/** One page that fetches nothing and runs nothing. */
export function reportPage({ title, introduction, tables, plot, details }: Report): string {
  const shown = tables.filter(({ rows }) => rows.length > 0);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}</title>
        ${style}
      </head>
      <body>
        <h1>${title}</h1>
        <p>${introduction}</p>
        <p class="note">Every judgement here is a model's, not an audience's. Brackets hold 95% intervals.</p>
        ${plot} ${shown.map((table) => [heading(table.title, table.source), tableOf(table)])} ${details}
      </body>
    </html>`.source;
}

export function heading(title: string, source: Table['source']): Content {
  return html`<h2>${title} <span class="source">${source}</span></h2>`;
}

export function tableOf({ note, head, rows }: Pick<Table, 'note' | 'head' | 'rows'>): Content {
  const header = head.map((name) => html`<th>${name}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr>
        ${row.map((cell) => html`<td>${cell}</td>`)}
      </tr>`,
  );
  return html`${note && html`<p class="note">${note}</p>`}
    <div class="wide">
      <table>
        <tr>
          ${header}
        </tr>
        ${body}
      </table>
    </div>`;
}

/** Each row as a line of named figures, which reads in a terminal of any width. */
export function reportText({ tables }: Report): string {
  return tables
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, source, head, rows }) => {
      const lines = rows.map(
        ([name, ...cells]) => `  ${name}: ${cells.map((cell, at) => `${head[at + 1]} ${cell}`).join('; ')}`,
      );
      return [`${title} (${source})`, ...lines].join('\n');
    })
    .join('\n');
}
