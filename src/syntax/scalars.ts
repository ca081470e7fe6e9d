import yaml from 'js-yaml';

// kubectl reads YAML 1.1 through go-yaml, which no js-yaml preset matches: `yes` is true, `0644` is 420, dates are text.
const TRUE = new Set(['y', 'Y', 'yes', 'Yes', 'YES', 'on', 'On', 'ON', 'true', 'True', 'TRUE']);
const FALSE = new Set(['n', 'N', 'no', 'No', 'NO', 'off', 'Off', 'OFF', 'false', 'False', 'FALSE']);
const NULL = new Set(['', '~', 'null', 'Null', 'NULL']);

function readNumber(text: string): number | undefined {
  if (text.charCodeAt(0) > 0x39 || !/^[-+.\d][-+.\d_a-fox]*$/i.test(text)) return undefined;
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  const digits = text.replaceAll('_', '').replace(/^[-+]/, '');
  const sign = text.startsWith('-') ? -1 : 1;
  let magnitude = Number.NaN;
  if (/^0[0-7]+$/.test(digits)) magnitude = Number.parseInt(digits, 8);
  else if (/^(0x[\da-f]+|0o[0-7]+|0b[01]+|(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?)$/i.test(digits)) magnitude = Number(digits);
  return Number.isFinite(magnitude) ? sign * magnitude : undefined;
}

/** The value of a scalar written without quotes. */
export function readPlainScalar(text: string): unknown {
  if (text.length <= 5) {
    if (NULL.has(text)) return null;
    if (TRUE.has(text)) return true;
    if (FALSE.has(text)) return false;
  }
  return readNumber(text) ?? text;
}

const typed = (name: string, construct: (text: string) => unknown): yaml.Type =>
  new yaml.Type(`tag:yaml.org,2002:${name}`, { kind: 'scalar', construct: (text) => construct(text ?? '') });

export const KUBECTL_SCHEMA: yaml.Schema = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [
    new yaml.Type('tag:seaworthy:plain', { kind: 'scalar', construct: (text) => readPlainScalar(text ?? '') }),
  ],
  explicit: [
    ...['null', 'bool', 'int', 'float'].map((name) => typed(name, readPlainScalar)),
    typed('binary', (text) => Buffer.from(text, 'base64').toString()),
    // Any other tag is ignored.
    ...(['scalar', 'sequence', 'mapping'] as const).map((kind) => new yaml.Type('', { kind, multi: true })),
  ],
});
