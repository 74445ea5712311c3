/** Markup that is safe to put on a page. Only `html` makes it. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Html = Markup;
export type Content = Html | string | number | false | undefined | readonly Content[];

/** Whatever is put into the template is escaped, unless it came from `html` itself. */
export function html(template: TemplateStringsArray, ...values: Content[]): Html {
  return new Markup(String.raw({ raw: template }, ...values.map(render)));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(render).join('');
  if (content === undefined || content === false) return '';
  return String(content).replaceAll(/[&<>"']/g, (mark) => `&#${mark.codePointAt(0)};`);
}
