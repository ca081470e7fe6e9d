import type { Hit, Rule } from '../../model/change.ts';
import { memoize, unique } from '../../model/collections.ts';
import { CONTEXT, CONTROLLER_RUNTIME, type GoModule, type GoNode, type GoSource } from '../../model/go.ts';
import {
  argumentsOf,
  bare,
  calleeOf,
  callOf,
  canonicalType,
  elementsOf,
  enclosing,
  FUNCTIONS,
  field,
  fields,
  initialValue,
  lastWord,
  literalOf,
  meaningOf,
  ownerOf,
  placeOf,
  referenceOf,
  returnedBy,
  returnsOf,
  targetsOf,
  textOf,
  topOf,
} from '../../model/go-tree.ts';
import { signatureOf } from '../../model/go-types.ts';
import { code } from '../../model/words.ts';

const HANDLER = `${CONTROLLER_RUNTIME}/handler`;
const EVENTS = ['Create', 'Update', 'Delete', 'Generic'];
const OLD_MAPPER = `func(${CONTROLLER_RUNTIME}/client.Object)([]${CONTROLLER_RUNTIME}/reconcile.Request)`;
const OLD_HANDLER =
  /^func\(sigs\.k8s\.io\/controller-runtime\/pkg\/event\.\w+Event,k8s\.io\/client-go\/util\/workqueue\.RateLimitingInterface\)\(\)$/;

/** What the text of either must hold. */
const OLD_HEAD =
  /\([^,()]*,?\s*\)\s*\(?(?:\w+ )?\[\][\w.]*Request\b|\(\s*(?:\w+ )?[\w.]*Event,[^,()]*RateLimitingInterface/;

const MENTIONS = /\b(?:MapFunc|EnqueueRequestsFromMapFunc|Funcs(?=\{)|(?:Create|Update|Delete|Generic)Func(?= = ))\b/g;

interface Survey {
  /** Where a function without a context is handed over as a handler, with the signatures that it comes from. */
  misfits: { value: GoNode; wanted: string; signatures: GoNode[] }[];
  signatures: Set<GoNode>;
  calls: GoNode[];
}

const hasOldType = (node: GoNode | undefined, module: GoModule): boolean =>
  canonicalType(node, module) === OLD_MAPPER || OLD_HANDLER.test(canonicalType(node, module));

/** The functions and function types without a context that a value comes from. */
function signaturesOf(expression: GoNode | undefined, module: GoModule, seen = new Set<GoNode>()): GoNode[] {
  const node = bare(expression);
  if (!node || seen.has(node)) return [];
  seen.add(node);
  const follow = (...nodes: (GoNode | undefined)[]): GoNode[] =>
    nodes.flatMap((one) => signaturesOf(one, module, seen));
  if (field(node, 'parameters')) return hasOldType(node, module) ? [node] : [];
  const callee = calleeOf(node);
  const definition = module.definitionOf(callee ?? node);
  const holder = definition?.parent;
  if (!callee)
    return field(holder, 'parameters') ? follow(holder) : follow(field(holder, 'type'), initialValue(definition));
  const maker = initialValue(definition) ?? holder;
  const result = field(maker, 'result');
  const type = result?.type === 'parameter_list' ? field(result.children[0], 'type') : result;
  return hasOldType(type, module) ? follow(type, ...returnsOf(maker).map((one) => returnedBy(one)[0])) : [];
}

/** What is given to a field or a variable where it is named. */
function givenTo(use: GoNode): GoNode | undefined {
  const { parent } = use;
  if (parent?.field === 'key') return field(parent.parent, 'value');
  return parent?.field === 'left' ? field(parent.parent, 'right')?.children[parent.children.indexOf(use)] : undefined;
}

/** The values that a mention of a handler's type, field or constructor makes a handler. */
function valuesAt(mention: GoNode, module: GoModule): (GoNode | undefined)[] {
  const holder = mention.parent;
  if (callOf(mention)) return argumentsOf(callOf(mention));
  if (holder?.field === 'left') return [givenTo(mention)];
  const literal = literalOf(mention) ?? literalOf(holder);
  if (literal) return elementsOf(literal).map((element) => field(element, 'value') ?? element);
  const list = holder?.type === 'parameter_declaration' ? holder.parent : undefined;
  const earlier = list?.children.slice(0, list.children.indexOf(holder as GoNode)) ?? [];
  const index = earlier.reduce((sum, one) => sum + (fields(one, 'name').length || 1), 0);
  const typed = list ?? mention;
  if (typed.field === 'result') return returnsOf(typed.parent).map((one) => returnedBy(one)[index]);
  if (list) return usesOf(fields(list.parent, 'name'), module).map((use) => argumentsOf(callOf(use))[index]);
  return [...(field(holder, 'value')?.children ?? []), ...usesOf(fields(holder, 'name'), module).map(givenTo)];
}

function usesOf(definitions: GoNode[], module: GoModule): GoNode[] {
  if (definitions.length === 0) return [];
  const words = module.find(new RegExp(`\\b(?:${unique(definitions.map(textOf)).join('|')})\\b`, 'g'));
  return words.map(referenceOf).filter((use) => definitions.includes(module.definitionOf(use) as GoNode));
}

/** The calls of a value, of what it returns, and of the variables that hold either or have it as their type. */
function callsFrom(node: GoNode, depth = 0): GoNode[] {
  const call = callOf(node);
  if (call) return [call, ...callsFrom(call, depth)];
  const top = topOf(node);
  const names = node.field === 'type' ? fields(node.parent, 'name') : (targetsOf(node)?.slice(0, 1) ?? []);
  return (depth < 3 ? names : []).flatMap((name) =>
    [...textOf(top).matchAll(new RegExp(`\\b${lastWord(name) || '_'}\\b`, 'g'))]
      .flatMap(({ index }) => node.file.nodeAt(top.start + index) ?? [])
      .filter(({ start }) => start > name.end)
      .flatMap((use) => callsFrom(referenceOf(use), depth + 1)),
  );
}

function isOldCall(call: GoNode, signatures: ReadonlySet<GoNode>, module: GoModule): boolean {
  const callee = calleeOf(call);
  const [first] = argumentsOf(call);
  if (!callee || module.typeOf(first) === CONTEXT) return false;
  const name = meaningOf(callee, module);
  if (canonicalType(callee, module) === `${HANDLER}.MapFunc`)
    return name !== `${HANDLER}.MapFunc` && argumentsOf(call).length === 1;
  if (name.startsWith(`${HANDLER}.`))
    return EVENTS.includes(lastWord(callee).replace(/Func$/, '')) && argumentsOf(call).length === 2;
  return signaturesOf(callee, module).some((one) => signatures.has(one));
}

const survey = memoize((module: GoModule): Survey => {
  const mayBeOld = module.files.some(
    ({ text, imports }) =>
      imports.some(({ path }) => HANDLER.startsWith(path.replace(/\/pkg\/.*/, ''))) && OLD_HEAD.test(text),
  );
  const mentions = module
    .find(mayBeOld ? MENTIONS : /\bMapFunc\b/g)
    .map(referenceOf)
    .filter((mention) => meaningOf(mention, module).startsWith(`${HANDLER}.`));
  const misfits = mentions.flatMap((mention) =>
    valuesAt(mention, module).flatMap((value) => {
      const signatures = signaturesOf(value, module);
      return value && signatures.length > 0
        ? [{ value, signatures, wanted: lastWord(mention).endsWith('MapFunc') ? 'MapFunc' : 'Funcs' }]
        : [];
    }),
  );
  for (const word of mayBeOld ? module.find(/\) Generic(?=\()/g) : []) {
    const methods = EVENTS.flatMap((event) => module.lookUp(`${ownerOf(word.parent, module)}.${event}`) ?? []);
    for (const value of methods.length === EVENTS.length ? methods : [])
      if (value.parent && hasOldType(value, module))
        misfits.push({ value, signatures: [value.parent], wanted: 'EventHandler' });
  }
  const signatures = new Set(misfits.flatMap((misfit) => misfit.signatures));
  // The named functions, fields and variables that are a handler or give one.
  const makers = [...signatures, ...mentions].flatMap((node) => {
    const top = topOf(node);
    const isInHead = node.start < (field(top, 'body')?.start ?? top.end) || enclosing(node, 'return_statement');
    return (
      (isInHead &&
        field(
          node.type === 'method_declaration' ? node : (enclosing(node, 'field_declaration', 'var_spec') ?? top),
          'name',
        )) ||
      []
    );
  });
  const others = module.find(
    /(?:MapFunc(?<!FromMapFunc)|ObjectsMapper)(?=\()|\.(?:Create|Update|Delete|Generic)(?:Func)?(?=\((?:e|ev|evt|\w*[eE]vent\w*)\b)/g,
  );
  const seeds = [...signatures, ...mentions, ...usesOf(makers, module), ...others.map(referenceOf)];
  const calls = unique(seeds.flatMap((seed) => callsFrom(seed))).filter((call) => isOldCall(call, signatures, module));
  return { misfits, signatures, calls };
});

/** Event handlers and map functions that take no context, and the calls that give them none. */
export const handlerContext: Rule<undefined, GoSource> = ({ value: { file, module } }) => {
  if (module.libraries.length === 0) return [];
  const { misfits, signatures, calls } = survey(module);
  const isHere = (node: GoNode): boolean => node.file === file;
  const own = misfits.filter(({ value }) => isHere(value));
  const head = (node: GoNode): GoNode => field(node, 'name') ?? field(node, 'parameters') ?? node;
  const handed = own.map(
    ({ value, wanted, signatures: sources }): Hit => ({
      ...placeOf(value.type === 'func_literal' ? head(value) : value),
      what: code(`handler.${wanted}`),
      suggestion: { signatures: sources.filter(isHere) },
    }),
  );
  const declared = [...signatures]
    .filter((node) => isHere(node) && !own.some((misfit) => misfit.signatures.includes(node)))
    .map(
      (node): Hit => ({
        ...placeOf(head(node)),
        what: 'the handler that another file makes of this',
        atMost: 'info',
        suggestion: { signatures: [node] },
      }),
    );
  const called = calls.filter(isHere).map((call): Hit => {
    const callee = calleeOf(call) ?? call;
    const isOwn = signatureOf(module.typeOf(callee)) !== undefined && !meaningOf(callee, module).startsWith(HANDLER);
    const outer = enclosing(call, ...FUNCTIONS);
    return {
      ...placeOf(callee),
      what: `the handler ${code(lastWord(callee) || 'that is called here')}`,
      advice: 'Pass it a context.',
      ...(isOwn && { atMost: 'info' }),
      suggestion: { call, within: outer && signatures.has(outer) ? outer : undefined },
    };
  });
  return [...handed, ...declared, ...called];
};
