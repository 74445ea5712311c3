import { checkSet } from '@openmic/checks';
import { estimateTimeline, type Finding, parseMarkup } from '@openmic/markup';
import { Directive, DirectiveKind, type Inputs, type Task } from '@openmic/protocol';
import { markUp, missingEnds, numberLines } from '@openmic/script';
import { lengthDirectives } from './length.ts';

type Review = Inputs<Task.REVIEW>;

/** The checks speak English to users; the writer is prompted in Chinese. */
const edits: Record<string, string> = {
  taboo: '这句说到了“绝不提”的词，换掉。',
  repetition: '这句在重复说过的话，换一个新笑点。',
  'dialogue-format': '这是单口，别写成对话脚本，用“他说”转述。',
  'preachy-ending': '结尾在讲道理，删掉，停在一个笑点上。',
};

export function checkInCode(inputs: Review): { directives: Directive[]; seconds: number } {
  const performance = parseMarkup(markUp(inputs.script, inputs.coaching));
  const seconds = estimateTimeline(performance).durationMs / 1000;
  const sourceLines = performance.sections.flatMap(({ lines }) => lines.map(({ line }) => line));
  const lines = numberLines(inputs.script);

  const toDirective = ({ rule, line, message }: Finding): Directive => {
    const place = lines[sourceLines.indexOf(line)] ?? lines.at(-1);
    const kind = rule === 'taboo' ? DirectiveKind.SAFETY : DirectiveKind.STRUCTURE;
    return Directive.fromPartial({
      kind,
      rule,
      sectionId: place?.sectionId,
      quote: place?.text,
      edit: edits[rule] ?? message,
    });
  };
  const findings = checkSet(performance, { avoid: inputs.brief.avoid }).map(toDirective);
  return {
    directives: [...findings, ...callbackDirectives(inputs), ...lengthDirectives(inputs, seconds)],
    seconds,
  };
}

function callbackDirectives({ script }: Review): Directive[] {
  return script.callbacks.flatMap((callback) =>
    missingEnds(script, callback).map((sectionId) =>
      Directive.fromPartial({
        kind: DirectiveKind.STRUCTURE,
        rule: 'missing-callback',
        sectionId,
        edit:
          sectionId === callback.plantSectionId
            ? `这一段要随口说出“${callback.words}”，后面才能回扣。`
            : `前面埋了“${callback.words}”，这一段要一字不差地说出来，把梗接住。`,
      }),
    ),
  );
}
