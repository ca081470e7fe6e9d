import type { Hit, Rule } from '../../model/change.ts';
import { CONTEXT, CONTROLLER_RUNTIME, type GoModule, type GoNode, type GoSource } from '../../model/go.ts';
import {
  argumentsOf,
  calleeOf,
  callOf,
  canonicalType,
  chainedCall,
  chainedCalls,
  enclosing,
  FUNCTIONS,
  field,
  lastWord,
  ownerOf,
  placeOf,
  referenceOf,
  returnedBy,
  returnsOf,
  targetsOf,
  textOf,
} from '../../model/go-tree.ts';
import { signatureOf } from '../../model/go-types.ts';
import { code } from '../../model/words.ts';

const OBJECT = 'k8s.io/apimachinery/pkg/runtime.Object';
const METHODS = ['ValidateCreate', 'ValidateUpdate', 'ValidateDelete'];
const DECLARATIONS = /\) Validate(?:Create|Update|Delete)(?=\()/g;
/** Declarations and calls, but for those whose line shows that they have two results. */
const UNADAPTED = /Validate(?:Create|Update|Delete)(?<!, \w+ :?= [\w.]+)(?=\()(?!.*\) \((?:\w+ )?[\w.]*Warnings, )/g;
const ON_TYPE = ['', OBJECT, ''].join(';');
const CUSTOM = [OBJECT, `${OBJECT},${OBJECT}`, OBJECT].map((objects) => `${CONTEXT},${objects}`).join(';');

/** The parameters of a type's three methods, in the form of `ON_TYPE` and `CUSTOM`. */
function parametersOf(owner: string, module: GoModule): string {
  return METHODS.map((name) => signatureOf(module.typeOf(module.lookUp(`${owner}.${name}`)))?.parameters ?? '-').join(
    ';',
  );
}

function isOld(method: GoNode | undefined, module: GoModule): boolean {
  if (method?.type !== 'method_declaration' || !METHODS.includes(textOf(field(method, 'name')))) return false;
  return (
    module.typeOf(method)?.endsWith(')(error)') === true &&
    [ON_TYPE, CUSTOM].includes(parametersOf(ownerOf(method, module), module))
  );
}

function calledBy(call: GoNode | undefined, module: GoModule): 'module' | 'library' | undefined {
  const callee = calleeOf(call);
  if (!callee || !METHODS.includes(lastWord(callee))) return undefined;
  const [definition, name] = [module.definitionOf(callee), module.nameOf(callee)];
  if (definition) return isOld(definition.parent, module) ? 'module' : undefined;
  if (name) return module.declarationOf(name) && 'library';
  // The receiver's type is unknown, so every method that it could be must be a validator.
  const namesakes = module
    .find(DECLARATIONS)
    .filter(
      (word) =>
        textOf(word) === lastWord(callee) &&
        signatureOf(module.typeOf(word))?.parameters.length === argumentsOf(call).length,
    );
  return namesakes.length > 0 && namesakes.every(({ parent }) => isOld(parent, module)) ? 'module' : undefined;
}

function takesOneValue(call: GoNode, module: GoModule): boolean {
  const { parent } = call;
  if (/^(?:expression|go|defer)_statement$/.test(parent?.type ?? '')) return false;
  if (parent?.parent?.type === 'return_statement' && parent.children.length === 1) {
    const outer = enclosing(call, ...FUNCTIONS);
    return !isOld(outer, module) && signatureOf(module.typeOf(outer))?.results.length === 1;
  }
  const isAsserted = parent?.type === 'argument_list' && lastWord(calleeOf(chainedCall(parent.parent))) === 'Error';
  return !isAsserted && (targetsOf(call)?.length ?? 1) === 1;
}

const usesWebhooks = (module: GoModule): boolean =>
  module.find(/WebhookManagedBy|WebhookFor|WithCustomValidator|\b(?:webhook|admission)\.(?:Custom)?Validator/g).length >
  0;

/** `Validate*` methods that return only an error, and the calls that expect as much. */
export const validatorWarnings: Rule<undefined, GoSource> = ({ value: { file, module } }) => {
  if (module.libraries.length === 0) return [];
  return file.find(UNADAPTED).flatMap((word): Hit[] => {
    const { parent } = word;
    if (parent && isOld(parent, module)) {
      const owner = ownerOf(parent, module);
      const isCustom = parametersOf(owner, module) === CUSTOM;
      const returned = returnsOf(parent)
        .flatMap(returnedBy)
        .filter((value) => !calledBy(value, module));
      const outcome = isCustom ? 'is no `CustomValidator`' : 'gets no validating webhook';
      return [
        {
          ...placeOf(word),
          what: `with ${code(textOf(word))} returning no \`admission.Warnings\`, ${code(owner.replace(/.*\./, ''))}`,
          history: [{ at: '0.15', status: isCustom ? 'rejected' : 'ineffective', says: outcome }],
          ...(isCustom && { bites: 'build' }),
          ...(module.isWhole && !usesWebhooks(module) && { atMost: 'warning' }),
          suggestion: { method: parent, returned },
        },
      ];
    }
    const call = callOf(referenceOf(word));
    const callee = calledBy(call, module);
    if (!call || !callee || !takesOneValue(call, module)) return [];
    return [
      {
        ...placeOf(word),
        what: code(textOf(word)),
        history: [{ at: '0.15', status: 'rejected', says: 'returns `admission.Warnings` before its error' }],
        advice: 'Take both results.',
        bites: 'build',
        atMost: callee === 'module' ? 'info' : call.parent?.type === 'argument_list' ? 'warning' : undefined,
        suggestion: { call },
      },
    ];
  });
};

/** A webhook builder that counts on the methods of the API type itself. */
export const webhookOnType: Rule<undefined, GoSource> = ({ value: { file, module } }) =>
  file.find(/WebhookManagedBy(?=\()/g).flatMap((word): Hit[] => {
    const calls = new Map(chainedCalls(callOf(referenceOf(word))).map((call) => [lastWord(calleeOf(call)), call]));
    const object = argumentsOf(calls.get('For'))[0] ?? argumentsOf(callOf(referenceOf(word)))[1];
    const owner = canonicalType(object, module).replace(/^\*/, '');
    if (
      !object ||
      !calls.has('Complete') ||
      !module.nameOf(referenceOf(word))?.startsWith(CONTROLLER_RUNTIME.slice(0, -4))
    )
      return [];
    const has = (hook: string): boolean => calls.has(`With${hook}`) || calls.has(`WithCustom${hook}`);
    const lost = [
      !has('Defaulter') && module.typeOf(module.lookUp(`${owner}.Default`)) === 'func()()' && 'Default',
      !has('Validator') && parametersOf(owner, module) === ON_TYPE && 'Validate*',
    ];
    return lost.flatMap((method) =>
      method
        ? [{ ...placeOf(object), what: `a webhook made from ${code(`${owner.replace(/.*\./, '')}.${method}`)}` }]
        : [],
    );
  });
