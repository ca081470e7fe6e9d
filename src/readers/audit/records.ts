export interface RecordSink {
  /** Offered each line that is one event as a server writes it. Returns whether that is all there is to do with it. */
  skim(text: string, start: number, end: number): boolean;
  record(value: unknown, line: number): void;
  /** Text that starts as a record and is not JSON. */
  broken(text: string, line: number): void;
}

const EVENT_START = '{"kind":"Event","apiVersion":"audit.k8s.io/';

/** An event with both its bodies stays under 4 MB. */
const MAX_RECORD_LENGTH = 32 * 1024 * 1024;
/** Room for a node's name or a time before the event. */
const MAX_PREFIX_LENGTH = 300;

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
const BETWEEN = new RegExp(String.raw`${STRING}|["{}[\]\n]`, 'g');
/** Inside a pretty-printed record, a line is indented or closes it. */
const WITHIN = new RegExp(String.raw`${STRING}|["{}[\]]|\n(?=[^\s}\]"])`, 'g');
const ENVELOPE = /"(?:events|logEvents|records|results|items|entries|tables|rows)"\s*:\s*\[/y;
const CSV_EVENT = /"(\{""kind"":""Event""(?:[^"]|"")*)/;

type Extent = { end: number; is: 'whole' | 'broken' | 'envelope' };

function extentOf(text: string, start: number): Extent | undefined {
  let depth = 0;
  WITHIN.lastIndex = start;
  for (let token = WITHIN.exec(text); token; token = WITHIN.exec(text)) {
    const [{ 0: first, length }, { index }] = [token[0], token];
    if (first === '{' || first === '[') depth++;
    else if (first === '}' || first === ']') depth--;
    else if (length === 1) {
      const end = text.indexOf('\n', index);
      return end < 0 ? undefined : { end, is: 'broken' };
    } else if (depth === 1) {
      ENVELOPE.lastIndex = index;
      if (ENVELOPE.test(text)) return { end: ENVELOPE.lastIndex, is: 'envelope' };
    }
    if (depth === 0) return { end: index + 1, is: 'whole' };
  }
  return undefined;
}

/**
 * Finds the JSON records in text that arrives in pieces: one to a line, pretty-printed, or in the list of an envelope,
 * which is entered rather than held, as it may be the whole file.
 */
export class RecordScanner {
  private pending = '';
  /** A record that has not ended is looked at again only when its text has doubled. */
  private awaited = 0;
  private line = 1;
  private isLineStart = true;
  private open = 0;

  constructor(private readonly sink: RecordSink) {}

  /** Throws at a record that is too long. */
  feed(piece: string): void {
    // Joining only the unfinished line saves copying the whole piece.
    const split = this.pending === '' ? 0 : piece.indexOf('\n') + 1;
    if (split > 0) this.take(piece.slice(0, split));
    this.take(split > 0 ? piece.slice(split) : piece);
  }

  end(): void {
    const rest = this.scan(`${this.pending}\n`);
    if (rest.trim() !== '' || this.open > 0) this.sink.broken(rest, this.line - Number(rest === ''));
  }

  private take(text: string): void {
    this.pending += text;
    if (this.pending.length < this.awaited) return;
    this.pending = this.scan(this.pending);
    this.awaited = this.pending.includes('\n') || this.pending.length > 65536 ? 2 * this.pending.length : 0;
    if (this.pending.length > MAX_RECORD_LENGTH) throw new Error(`the record at line ${this.line} is over 32 MB long`);
  }

  private parse(text: string): void {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      // A server that was killed leaves half a line, and the next one writes on from there.
      const next = text.indexOf(EVENT_START, 1);
      this.sink.broken(next < 0 ? text : text.slice(0, next), this.line);
      if (next > 0) this.parse(text.slice(next));
      return;
    }
    this.sink.record(value, this.line);
  }

  /** Reads whole lines that hold one event each, and returns where the first other line starts. */
  private eventLines(text: string, from: number): number {
    let at = from;
    let start = text.indexOf(EVENT_START, at);
    while (start >= 0 && start - at <= MAX_PREFIX_LENGTH) {
      const end = text.indexOf('\n', at);
      if (end < start || (start > at && /["{[]/.test(text.slice(at, start))) || this.open > 0) break;
      const next = text.indexOf(EVENT_START, start + 1);
      if (next >= 0 && next < end) break;
      if (!this.sink.skim(text, start, end)) this.parse(text.slice(start, end));
      [at, start] = [end + 1, next];
      this.line++;
    }
    return at;
  }

  private csvLine(text: string, at: number): number {
    const end = text.indexOf('\n', at);
    const event = end < 0 ? undefined : CSV_EVENT.exec(text.slice(at, end))?.[1];
    if (event === undefined) return at;
    this.parse(event.replaceAll('""', '"'));
    return end;
  }

  /** Returns the text that cannot be read until more has come. */
  private scan(text: string): string {
    const hasEvents = text.lastIndexOf(EVENT_START) >= 0;
    const isCsv = !hasEvents && text.includes('"{""kind""');
    let at = 0;
    while (at < text.length) {
      if (this.isLineStart) {
        const isNear = hasEvents && text.slice(at, at + 2 * MAX_PREFIX_LENGTH).includes(EVENT_START);
        at = isNear ? this.eventLines(text, at) : isCsv ? this.csvLine(text, at) : at;
        if (text.length - at < 1024 * 1024 && !text.includes('\n', at)) return text.slice(at);
        this.isLineStart = false;
      }
      BETWEEN.lastIndex = at;
      const token = BETWEEN.exec(text);
      if (!token) break;
      const end = this.step(text, token);
      if (end === undefined) return text.slice(token.index);
      at = end;
    }
    return '';
  }

  private step(text: string, { 0: token, index }: RegExpExecArray): number | undefined {
    if (token === '{') {
      const extent = extentOf(text, index);
      if (!extent) return undefined;
      const record = text.slice(index, extent.end);
      if (extent.is === 'envelope') this.open += 2;
      else this.parse(record);
      for (let at = record.indexOf('\n'); at >= 0; at = record.indexOf('\n', at + 1)) this.line++;
      return extent.end;
    }
    if (token === '"' && !text.includes('\n', index)) return undefined;
    if (token === '\n') [this.line, this.isLineStart] = [this.line + 1, true];
    else if (token === '[') this.open++;
    else if (token === ']' || token === '}') this.open = Math.max(0, this.open - 1);
    else if (token.startsWith('"{\\"')) this.parse(token);
    return index + token.length;
  }
}
