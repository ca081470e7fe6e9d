import { CONTEXT, type GoModule, type GoNode } from '../../model/go.ts';
import { argumentsOf, calleeOf, declaredIn, enclosing, field, fields, lastWord, textOf } from '../../model/go-tree.ts';
import { elementOf, namedType, type Signature, signatureOf, splitTypes } from '../../model/go-types.ts';

export interface Referent {
  name?: string | undefined;
  definition?: GoNode | undefined;
}

/** Functions outside the libraries whose results the fixes look for in scope. */
const WELL_KNOWN: Record<string, string> = {
  'context.Background': `func()(${CONTEXT})`,
  'context.TODO': `func()(${CONTEXT})`,
  'context.WithCancel': `func(${CONTEXT})(${CONTEXT},func()())`,
  'context.WithTimeout': `func(${CONTEXT},time.Duration)(${CONTEXT},func()())`,
  'k8s.io/apimachinery/pkg/runtime.NewScheme': 'func()(*k8s.io/apimachinery/pkg/runtime.Scheme)',
};

const TYPE_KINDS = ['struct', 'interface', 'type'];

/** Works out as much of an expression's type as the module and the libraries tell. */
export class Inference {
  private readonly types = new Map<GoNode, string | undefined>();
  /** Structs and interfaces that have no name, by the one that they are given. */
  private readonly unnamed = new Map<string, GoNode>();

  constructor(private readonly module: GoModule) {}

  typeOf(node: GoNode | undefined): string | undefined {
    if (!node || this.types.has(node)) return node && this.types.get(node);
    this.types.set(node, undefined);
    this.types.set(node, this.infer(node));
    return this.types.get(node);
  }

  /** A field or method. That of another module's type is named whether or not it exists. */
  member(type: string | undefined, word: string, depth = 0): Referent | undefined {
    const owner = namedType(type);
    const body = this.unnamed.get(owner) ?? field(this.module.lookUp(owner)?.parent, 'type');
    const name = `${owner}.${word}`;
    if (!body) return /^[\w./-]+\.\w+$/.test(owner) ? { name } : undefined;
    const method = this.module.lookUp(name);
    if (method || depth > 6) return method && { name, definition: method };
    if (body.type !== 'struct_type' && body.type !== 'interface_type')
      return this.member(this.typeOf(body), word, depth + 1);
    const { named, embedded } = declaredIn(body);
    const definition = [...named, ...embedded].find((one) => lastWord(one) === word);
    if (definition) return { name, definition };
    return embedded
      .map((inner) => this.member(this.typeOf(inner), word, depth + 1))
      .find((found) => found?.definition ?? this.module.declarationOf(found?.name ?? ''));
  }

  private underlying(type: string | undefined, depth = 0): string | undefined {
    const declared = this.module.declarationOf(namedType(type));
    const local = this.typeOf(field(this.module.lookUp(namedType(type))?.parent, 'type'));
    const inner = declared?.kind === 'type' || declared?.kind === 'alias' ? declared.type : local;
    return inner && depth < 6 ? this.underlying(inner, depth + 1) : type;
  }

  private list(node: GoNode | undefined): string[] {
    if (node?.type !== 'parameter_list') return node ? [this.typeOf(node) ?? '?'] : [];
    return node.children.flatMap((one) => {
      const type = (one.type.startsWith('variadic') ? '...' : '') + (this.typeOf(field(one, 'type')) ?? '?');
      return Array.from({ length: fields(one, 'name').length || 1 }, () => type);
    });
  }

  private prefixed(prefix: string, node: GoNode | undefined): string | undefined {
    const type = this.typeOf(node);
    return type && prefix + type;
  }

  private infer(node: GoNode): string | undefined {
    const [first] = node.children;
    switch (node.type) {
      case 'identifier':
      case 'field_identifier':
      case 'type_identifier':
      case 'selector_expression':
      case 'qualified_type':
        return this.ofReference(node);
      case 'pointer_type':
        return this.prefixed('*', first);
      case 'slice_type':
      case 'array_type':
      case 'implicit_length_array_type':
        return this.prefixed('[]', field(node, 'element'));
      case 'channel_type':
        return this.prefixed('chan:', field(node, 'value'));
      case 'map_type':
        return this.prefixed(`map[${this.typeOf(field(node, 'key'))}]`, field(node, 'value'));
      case 'generic_type':
        return `${this.typeOf(first)}[${field(node, 'type_arguments')?.children.map((one) => this.typeOf(one))}]`;
      case 'struct_type':
      case 'interface_type': {
        if (/^\w+\s*\{\s*\}$/.test(textOf(node))) return node.type === 'struct_type' ? 'struct{}' : 'any';
        const name = `unnamed#${this.unnamed.size}`;
        this.unnamed.set(name, node);
        return name;
      }
      case 'function_type':
      case 'func_literal':
      case 'function_declaration':
      case 'method_declaration':
      case 'method_elem':
        return `func(${this.list(field(node, 'parameters'))})(${this.list(field(node, 'result'))})`;
      case 'composite_literal':
      case 'type_assertion_expression':
      case 'type_conversion_expression':
        return this.typeOf(field(node, 'type'));
      case 'literal_value':
        return this.ofLiteral(node);
      case 'unary_expression':
        return textOf(node).startsWith('&')
          ? this.prefixed('*', first)
          : textOf(node).startsWith('*')
            ? this.typeOf(first)?.replace(/^\*/, '')
            : undefined;
      case 'parenthesized_expression':
      case 'parenthesized_type':
      case 'literal_element':
      case 'type_elem':
        return this.typeOf(first);
      case 'index_expression':
        return elementOf(this.underlying(this.typeOf(first)));
      case 'call_expression':
        return this.ofCall(node);
      case 'interpreted_string_literal':
      case 'raw_string_literal':
        return 'string';
      default:
        return undefined;
    }
  }

  /** An element of a slice or a map may leave its type out. */
  private ofLiteral(node: GoNode): string | undefined {
    if (node.field === 'body') return this.typeOf(node.parent);
    return elementOf(this.underlying(this.typeOf(enclosing(node, 'literal_value'))));
  }

  private ofCall(call: GoNode): string | undefined {
    const callee = calleeOf(call);
    const [first] = argumentsOf(call);
    if (textOf(callee) === 'new') return this.prefixed('*', first);
    if (textOf(callee) === 'make' || textOf(callee) === 'append') return this.typeOf(first);
    if (lastWord(callee) === 'DeepCopy') return this.typeOf(field(callee, 'operand'));
    const type = this.typeOf(callee);
    const isConversion =
      callee && type !== undefined && (type === this.module.nameOf(callee) || /^\(\*/.test(textOf(callee)));
    if (isConversion) return type;
    const { results }: Partial<Signature> = signatureOf(this.underlying(type)) ?? {};
    return results?.length === 1 ? results[0] : results && `(${results})`;
  }

  private ofName(name: string): string | undefined {
    const { kind, type } = this.module.declarationOf(name) ?? {};
    if (!kind) return WELL_KNOWN[name];
    // An alias stands for a type, or for a function that a variable passes on.
    if (kind === 'alias')
      return this.module.declarationOf(type ?? '')?.kind === 'func' ? this.ofName(type ?? '') : name;
    return TYPE_KINDS.includes(kind) ? name : type || undefined;
  }

  private ofReference(node: GoNode): string | undefined {
    const isDeclaring =
      node.field === 'name' || (node.parent?.parent?.type === 'short_var_declaration' && node.parent.field === 'left');
    const definition = isDeclaring ? node : this.module.definitionOf(node);
    const name = this.module.nameOf(node);
    if (definition?.parent?.type === 'type_spec' && name) return name;
    const type = definition && this.ofDefinition(definition);
    // An alias of a generic type's instance is the name by which that instance is known.
    if (definition?.parent?.type === 'type_alias' && name && /\w\[/.test(type ?? '')) return name;
    if (definition) return type;
    if (node.type === 'type_identifier' || node.type === 'qualified_type') return name ?? textOf(node);
    return name && this.ofName(name);
  }

  private ofDefinition(definition: GoNode): string | undefined {
    const holder = definition.parent as GoNode;
    if (
      holder.type === 'type_parameter_declaration' ||
      (holder.type === 'type_elem' && definition.type === 'type_identifier' && enclosing(holder, 'parameter_list'))
    )
      return `?${textOf(definition)}`;
    if (holder.type === 'type_elem') return this.typeOf(definition);
    if (field(holder, 'parameters')) return this.typeOf(holder);
    const declared = field(holder, 'type');
    if (declared) return this.prefixed(holder.type.startsWith('variadic') ? '[]' : '', declared);
    const isAssigned = holder.type === 'expression_list';
    const index = (isAssigned ? holder.children : fields(holder, 'name')).indexOf(definition);
    const right = isAssigned ? field(holder.parent, 'right') : field(holder, 'value');
    if (holder.parent?.type === 'range_clause')
      return index === 1 ? elementOf(this.underlying(this.typeOf(right))) : undefined;
    if (right?.type !== 'expression_list') return undefined;
    if (right.children.length > 1) return this.typeOf(right.children[index]);
    const type = this.typeOf(right.children[0]);
    return (type?.startsWith('(') ? splitTypes(type.slice(1, -1)) : [type])[index];
  }
}
