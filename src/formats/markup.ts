import { visible } from './terminal.ts';

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Text for HTML and XML, in an element or an attribute. */
export function escapeMarkup(text: unknown): string {
  // XML allows neither the last two code points of a plane nor half a surrogate pair.
  return visible(String(text)).replace(
    /[&<>"']|[\uFFFE\uFFFF\p{Cs}]/gu,
    (character) => ENTITIES[character] ?? '\uFFFD',
  );
}

/** A message, with its names in `<code>`. */
export function richText(text: string): string {
  return escapeMarkup(text).replace(/`([^`]+)`/g, '<code>$1</code>');
}

/** A name that no Markdown inside it can leave, in a table or out of one. */
export function codeSpan(text: unknown): string {
  return `\`${visible(String(text)).replaceAll('`', 'ˋ').replaceAll('|', '∣') || ' '}\``;
}

/** A message in Markdown: its names stay code, and the rest can start no link, tag, mention or emphasis. */
export function markdownText(text: string): string {
  const escaped = (words: string): string =>
    visible(words)
      .replace(/[\\`*_[\]<>&|~$!#]/g, '\\$&')
      .replace(/@|:(?=\/\/)|(?<=www)\./g, '$&\u200B');
  return text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? codeSpan(part) : escaped(part)))
    .join('');
}
