import { memoize } from '../../model/collections.ts';
import type { CelRule, Parsers } from '../../model/parsers.ts';
import { isDnsSubdomain } from '../../model/string-formats.ts';
import {
  childrenOf,
  type Fields,
  fieldsAt,
  isFields,
  listAt,
  type Path,
  stringAt,
  valueAt,
} from '../../model/value.ts';
import { code } from '../../model/words.ts';
import { checkEnum, checkNumber, checkSize, checkType, firstRepeat, hasFormat } from './constraints.ts';
import { EMBEDDED, misnamedIn, RESOURCE_SCHEMA } from './embedded.ts';

export interface Objection {
  /** `unknown` is a check that could not be made. */
  kind: 'value' | 'rule' | 'unknown';
  path: Path;
  /** Follows the name of the field. It holds no value of the resource, which may be secret. */
  says: string;
}

/** What a template or a substitution will fill in. */
const UNFILLED = /\uE000|\$\{[^}]+\}|\$\([A-Z_]+\)|^\$[A-Z_]+$|^ENC\[/;
/** No name has these, so one that does is yet to be filled in. */
const STAND_IN = /[$<{[\uE000]/;

const compiledRule = memoize((rule: Fields, parsers: Parsers): CelRule => parsers.cel(String(rule.rule)));
const compiledPattern = memoize((schema: Fields, parsers: Parsers) => parsers.regex(String(schema.pattern)));

function isUnfilled(value: unknown): boolean {
  return typeof value === 'string' ? UNFILLED.test(value) : childrenOf(value).some(([, child]) => isUnfilled(child));
}

class Validator {
  readonly objections: Objection[] = [];

  constructor(
    private readonly parsers: Parsers,
    /** Only part of the resource is here, so what is missing proves nothing. */
    private readonly isPartial: boolean,
  ) {}

  private must(path: Path, what: string | undefined): void {
    if (what) this.objections.push({ kind: 'value', path, says: `must ${what}` });
  }

  private unknown(path: Path, says: string): void {
    this.objections.push({ kind: 'unknown', path, says });
  }

  private checkString(text: string, schema: Fields, path: Path): void {
    this.must(path, checkSize([...text].length, schema, 'Length'));
    const matches = schema.pattern ? compiledPattern(schema, this.parsers)?.(text) : true;
    const isFormatted = hasFormat(text, schema);
    if (matches === false) this.must(path, `match ${code(schema.pattern)}`);
    if (isFormatted === false) this.must(path, `be in the format ${code(schema.format)}`);
    if (matches === undefined) this.unknown(path, 'its pattern cannot be compiled');
    if (isFormatted === undefined) this.unknown(path, `the format ${code(schema.format)} is not fully known here`);
  }

  private checkList(items: unknown[], schema: Fields, path: Path): void {
    this.must(path, checkSize(items.length, schema, 'Items'));
    const repeat = firstRepeat(items, schema);
    const keys = listAt(schema, 'x-kubernetes-list-map-keys').map(code).join(' and ');
    if (repeat >= 0 && !isUnfilled(items[repeat]))
      this.must([...path, repeat], `not repeat ${keys && `the ${keys} of `}an earlier item`);
    for (const [index, item] of items.entries()) this.check(item, schema.items, [...path, index]);
  }

  checkResource(value: Fields, path: Path): void {
    this.checkFields(value, RESOURCE_SCHEMA, path);
    for (const { path: inner, text, must } of misnamedIn(value))
      if (!STAND_IN.test(text)) this.must([...path, ...inner], must);
  }

  private checkFields(value: Fields, schema: Fields, path: Path): void {
    const required = listAt(schema, 'required').map(String);
    if (schema[EMBEDDED]) this.checkResource(value, path);
    if (!this.isPartial) {
      this.must(path, checkSize(Object.keys(value).length, schema, 'Properties'));
      for (const key of required) if (!Object.hasOwn(value, key)) this.must([...path, key], 'be set');
    }
    for (const [key, child] of Object.entries(value)) {
      const own = valueAt(schema, 'properties', key) ?? schema.additionalProperties;
      if (own === false) this.must([...path, key], 'not be set');
      else this.check(child, own, [...path, key]);
    }
  }

  private checkAlternatives(value: unknown, schema: Fields, path: Path): void {
    const fitting = (alternatives: unknown[]): number =>
      alternatives.filter((one) => {
        const trial = new Validator(this.parsers, false);
        trial.check(value, one, path);
        for (const objection of trial.objections) if (objection.kind === 'unknown') this.objections.push(objection);
        return trial.objections.every(({ kind }) => kind === 'unknown');
      }).length;
    for (const part of listAt(schema, 'allOf')) this.check(value, part, path);
    if (!(schema.anyOf ?? schema.oneOf ?? schema.not) || this.isPartial || isUnfilled(value)) return;
    if (schema.anyOf && fitting(listAt(schema, 'anyOf')) === 0) this.must(path, 'fit one of the forms under `anyOf`');
    if (schema.oneOf && fitting(listAt(schema, 'oneOf')) !== 1)
      this.must(path, 'fit exactly one of the forms under `oneOf`');
    if (schema.not && fitting([schema.not]) > 0) this.must(path, 'not fit the form under `not`');
  }

  private checkRule(value: unknown, schema: Fields, rule: Fields, path: Path): void {
    const compiled = compiledRule(rule, this.parsers);
    // A rule about a change does not run when an object is created.
    if (compiled.readsOld && rule.optionalOldSelf !== true) return;
    // A list passes for a string with a format, until a rule reads it.
    if (Array.isArray(value) && schema.type === 'string') {
      this.must(path, 'be a string');
      return;
    }
    const outcome = compiled.evaluate(value, schema, path.length === 0);
    const text = code(String(rule.rule).replace(/\s+/g, ' ').trim());
    if ('unsupported' in outcome) this.unknown(path, `${outcome.unsupported}: ${text}`);
    else if (outcome.holds) return;
    else if (this.isPartial || isUnfilled(value)) this.unknown(path, 'a rule reads what is filled in later');
    else {
      const message = stringAt(rule, 'message');
      // A key that the rule does not spell out came from the resource.
      const key =
        outcome.missingKey && String(rule.rule).includes(outcome.missingKey) ? code(outcome.missingKey) : 'a key';
      const says = outcome.missingKey
        ? `lacks ${key}, which the rule ${text} reads`
        : `${outcome.isError ? 'cannot be evaluated by' : 'breaks'} the rule ${text}${message ? ` (${message})` : ''}`;
      const inner = outcome.missingKey ? [] : (stringAt(rule, 'fieldPath')?.match(/[\w-]+/g) ?? []);
      this.objections.push({ kind: 'rule', path: [...path, ...inner], says });
    }
  }

  check(value: unknown, schema: unknown, path: Path): void {
    if (!isFields(schema)) return;
    if (value === null && schema.nullable === true) {
      // The server holds null against `enum`, where it matches nothing, not even null.
      this.must(path, listAt(schema, 'enum').length > 0 ? 'not be null, as it has an `enum`' : undefined);
      return;
    }
    if (typeof value === 'string' && UNFILLED.test(value)) return;
    const wrongType = checkType(value, schema);
    const before = this.objections.length;
    this.must(path, wrongType ?? checkEnum(value, schema));
    if (wrongType) return;
    if (typeof value === 'number') this.must(path, checkNumber(value, schema));
    else if (typeof value === 'string') this.checkString(value, schema, path);
    else if (Array.isArray(value)) this.checkList(value, schema, path);
    else if (isFields(value)) this.checkFields(value, schema, path);
    this.checkAlternatives(value, schema, path);
    // Rules take it for granted that what they read fits the schema.
    if (value === null || this.objections.slice(before).some(({ kind }) => kind === 'value')) return;
    for (const rule of listAt(schema, 'x-kubernetes-validations').filter(isFields))
      this.checkRule(value, schema, rule, path);
  }
}

/** Why the API server would refuse to create a prepared resource. */
export function validate(value: Fields, schema: unknown, parsers: Parsers, isPartial: boolean): Objection[] {
  const validator = new Validator(parsers, isPartial);
  validator.check(value, schema, []);
  const { labels, annotations } = fieldsAt(value, 'metadata');
  validator.checkResource({ ...value, metadata: { labels: labels ?? null, annotations: annotations ?? null } }, []);
  const name = stringAt(value, 'metadata', 'name');
  const isMisnamed = name !== undefined && !isDnsSubdomain(name) && !STAND_IN.test(name);
  const misnamed: Objection = { kind: 'value', path: ['metadata', 'name'], says: 'must be a lower-case DNS name' };
  return [...(isMisnamed ? [misnamed] : []), ...validator.objections];
}
