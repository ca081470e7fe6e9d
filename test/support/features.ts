const string = (fields = {}) => ({ type: 'string', maxLength: 64, ...fields });
const list = (items, fields = {}) => ({ type: 'array', maxItems: 8, items, ...fields });
const object = (properties, fields = {}) => ({ type: 'object', properties, ...fields });
const integer = { type: 'integer' };
const ruled = (schema, rule, extra = {}) => ({ ...schema, 'x-kubernetes-validations': [{ rule, ...extra }] });
const text = (rule, ...values) => [ruled(string(), rule), values];
const numbers = (rule) => [ruled(list(integer), rule), [[], [1], [1, 2, 3], [3, 1], [2, 2], [0, 5], [-1, 9, 4]]];
const format = (name, ...values) => [string({ format: name }), values];
const PAIR = object({ a: integer, b: integer });
const PAIRS = [{}, { a: 1 }, { b: 1 }, { a: 1, b: 2 }, { a: 2, b: 1 }, { a: null, b: 0 }, { a: 1, c: 1 }];
const pair = (rule) => [ruled(PAIR, rule), PAIRS];
const ADDRESSES = [
  '10.0.0.1',
  '127.0.0.1',
  '010.0.0.1',
  '256.0.0.1',
  '::1',
  'FE80::1',
  '2001:db8::1',
  '::ffff:1.2.3.4',
  '1.2.3',
  '224.0.0.1',
];
const SUBNETS = ['10.0.0.0/8', '10.0.0.1/8', '10.0.0.0/33', '10.0.0.0', '2001:db8::/32', '192.0.2.0/24'];
const URLS = [
  'https://example.com',
  'https://example.com:8443/a b?k=1&k=2',
  '/path',
  'example.com',
  'http://[::1]:80/',
  'http://a b/',
  'http://a:b/',
  'https://example.com#f',
  'https://example.com/#f',
];
const QUANTITIES = ['1', '1.5', '500m', '1Gi', '2G', '1e3', '-1', '1K', '1 Gi', '0'];
const NUMERALS = [
  '5',
  '+5',
  '-5',
  '05',
  '0x5',
  ' 5',
  '5.0',
  '.5',
  '1e2',
  '1e999',
  '1_0',
  '',
  'inf',
  '-Infinity',
  'NaN',
];
const WORDS = ['😀a', 'ba', 'a', '', 'a😀a', 'aaa', 'a.b.c', 'a.b'];
const pod = (fields) => ({ apiVersion: 'v1', kind: 'Pod', ...fields });
const METADATA = [
  { name: 'A b', creationTimestamp: null, labels: { a: null }, annotations: { 'A.io/b': 'c d' } },
  { name: 'a/b' },
  { namespace: 'A' },
  { foo: 1 },
  { labels: { a: 1 } },
  { labels: { 'a b': 'c' } },
  { labels: { a: 'b c' } },
  { annotations: { a: true } },
  { annotations: { 'a b': 'c' } },
  { finalizers: 'a' },
  'a',
  null,
];
const VERSIONS = ['1.2.3', '1.10.0', '1.2.3-rc.1', '1.2.3+a', 'v1.2.3', '1.2', '01.2.3'];

/** For each feature of a CRD's schema, a field that uses it and values on both sides of it. */
export const FEATURES = Object.fromEntries(
  [
    [{ type: 'integer', minimum: 1, maximum: 9, exclusiveMaximum: true }, [0, 1, 8, 9, 1.5]],
    [{ type: 'number', minimum: 0, exclusiveMinimum: true, multipleOf: 0.5 }, [0, 0.5, 0.7, 3]],
    [{ type: 'integer', format: 'int32' }, [1, 2 ** 31]],
    [string({ minLength: 2, maxLength: 3 }), ['a', 'ab', '😀😀😀', 'abcd']],
    [string({ enum: ['a', 'b'], default: 'a' }), ['a', 'A']],
    [string({ pattern: '(?i)^[[:alpha:]]+\\z' }), ['aB', 'a1', 'a\n']],
    [string({ nullable: true }), ['a', null]],
    [string({ nullable: true, enum: ['a'] }), ['a', null]],
    [string({ nullable: true, enum: ['a', null] }), ['a', null]],
    [integer, [2 ** 62, 1e20, -1e20]],
    [{ 'x-kubernetes-int-or-string': true }, [1, 'a', 1.5, true]],
    [list(integer, { minItems: 1, 'x-kubernetes-list-type': 'set' }), [[], [1, 2], [1, 1], [null]]],
    [list({ type: 'integer', default: 1 }), [[null], [2]]],
    [
      list(object({ name: string(), port: { type: 'integer', default: 80 } }, { required: ['name'] }), {
        'x-kubernetes-list-type': 'map',
        'x-kubernetes-list-map-keys': ['name', 'port'],
      }),
      [
        [{ name: 'a' }, { name: 'a', port: 80 }],
        [{ name: 'a' }, { name: 'a', port: 81 }],
        [{ port: 1 }],
        [{ name: 'a', extra: 1 }],
      ],
    ],
    [
      { type: 'object', maxProperties: 2, minProperties: 1, additionalProperties: PAIR },
      [{ k: { a: 1, z: 1 } }, { k: null }, { k: {}, l: {}, m: {} }],
    ],
    [
      object({ known: PAIR }, { 'x-kubernetes-preserve-unknown-fields': true }),
      [{ other: { z: 1 } }, { known: { z: 1 } }],
    ],
    [{ ...PAIR, required: ['a'] }, PAIRS],
    [{ ...PAIR, oneOf: [{ required: ['a'] }, { required: ['b'] }] }, PAIRS],
    [{ ...PAIR, anyOf: [{ required: ['a'] }, { required: ['b'] }], not: { required: ['a', 'b'] } }, PAIRS],
    [{ ...PAIR, allOf: [{ properties: { a: { maximum: 1 } } }] }, PAIRS],
    [
      { type: 'object', 'x-kubernetes-embedded-resource': true, 'x-kubernetes-preserve-unknown-fields': true },
      [
        { kind: 'Pod' },
        ...['v1', 'a/b', 'a/b/c', '', 1].map((apiVersion) => pod({ apiVersion })),
        ...['a-B', 'a.b', ''].map((kind) => pod({ kind })),
        ...METADATA.map((metadata) => pod({ metadata })),
      ],
    ],
    format(
      'date-time',
      '2024-02-29T10:00:00Z',
      '2023-02-29T10:00:00Z',
      '2024-01-01T10:00:00',
      '2024-01-01t10:00:00.5+01:00',
    ),
    format('date', '2024-02-29', '2024-2-9'),
    format('byte', 'YQ==', 'YQ', '!'),
    format('duration', '1h30m', '1d', '10'),
    format('uuid', '123e4567-e89b-12d3-a456-426614174000', '123'),
    format('ipv4', ...ADDRESSES),
    format('ipv6', ...ADDRESSES),
    format('cidr', ...SUBNETS),
    format('uri', ...URLS),
    format('hostname', 'example.com', 'a_b', 'a..b'),
    format('email', 'a@example.com', 'a'),
    format('made-up', 'a'),
    pair('self.a <= self.b'),
    pair('has(self.a) != has(self.b)'),
    pair('self.a == 1 || self.b == 1'),
    pair('self.a / self.b >= 1'),
    pair('self.?a.orValue(0) < self.?b.orValue(1)'),
    pair('self.?a.optMap(a, a > 1).orValue(true)'),
    pair('self == oldSelf'),
    [ruled(PAIR, 'oldSelf.hasValue() || has(self.a)', { optionalOldSelf: true }), PAIRS],
    [ruled(object({ inner: PAIR }), 'self.?inner.a.hasValue()'), [{}, { inner: {} }, { inner: { a: 1 } }]],
    [
      ruled(object({ 'a-b': integer, namespace: string() }), "self.a__dash__b > 0 && self.__namespace__ != 'x'"),
      [{ 'a-b': 1, namespace: 'y' }, { 'a-b': 1, namespace: 'x' }, { 'a-b': 1 }],
    ],
    ...["self.all(k, k == 'a')", "self[?'a'].orValue(2) > 1", 'self.exists(k, v, v == 2)', "self['a'] == 1"].map(
      (rule) => [ruled({ type: 'object', maxProperties: 8, additionalProperties: integer }, rule), PAIRS],
    ),
    [ruled({ type: 'number' }, 'self * 2.0 > 1.0'), [0.5, 1, 0.6]],
    [
      ruled({ 'x-kubernetes-int-or-string': true }, "type(self) == string ? self == '5%' : self < 5"),
      ['5%', '6%', 4, 5],
    ],
    [ruled(string({ format: 'duration' }), "self <= duration('1h')"), ['59m', '61m']],
    [
      ruled(string({ format: 'date-time' }), "self > timestamp('2020-01-01T00:00:00Z')"),
      ['2019-01-01T00:00:00Z', '2021-01-01T00:00:00Z'],
    ],
    numbers('self.isSorted()'),
    numbers('self.sum() < 5'),
    numbers('self.min() >= 0 && self.max() < 5'),
    numbers('self.indexOf(2) == self.lastIndexOf(2)'),
    numbers('self[1] > 1'),
    numbers('self.all(i, v, v > i)'),
    numbers('self.all(a, self.exists_one(b, a == b))'),
    numbers('sets.contains([1, 2, 3], self) && !sets.intersects(self, [2])'),
    text("self.matches('^[a-c]+$') && self.lowerAscii().size() < 3", 'ab', 'abc', 'x'),
    text("self.split(',').size() == 2 && self.indexOf('b') > 0", 'a,b', 'b,a'),
    text("self.find('[0-9]+') == '12' || self.findAll('b').size() == 2", 'a12', 'a1', 'bb'),
    text('int(self) > 1', '1', 'x', '9223372036854775808', ...NUMERALS),
    text('uint(self) > 1u', ...NUMERALS),
    text('double(self) > 0.0', ...NUMERALS),
    ...[
      "self.split('.', 2)[1] == 'b.c'",
      "self.split('').size() == 2 && self.split('a', 0) == [] && self.split('', 1) == [self]",
      "self.charAt(1) == 'a' && self.indexOf('a') == 1 && self.substring(1) == 'a'",
      "self.charAt(1) == '' || self.substring(1, 2) == '😀'",
      "self.indexOf('a') == self.lastIndexOf('a') && self.lastIndexOf('') == self.size()",
      "self.size() > 2 && self.indexOf('a', 1) == 2 && self.lastIndexOf('a', 1) == 0",
      "self.replace('a', '$&') == 'b$&' || self.replace('a', 'b', 2) == 'bba'",
      "self.replace('', '-') in ['-😀-a-', '-'] || self.replace('', '-', 2) == '-a-aa'",
      "self < '\\uffff'",
    ].map((rule) => text(rule, ...WORDS)),
    text('self.trim() == self', 'a b', ' ', '\u00a0a', '\ufeffa', 'a\u0085'),
    text("duration(self) > duration('1s')", '2s', '1ms', '1d'),
    text('isIP(self)', ...ADDRESSES),
    text('ip(self).family() == 4 && !ip(self).isLoopback()', ...ADDRESSES),
    text('isIP(self) && ip.isCanonical(self) && ip(self).isGlobalUnicast()', ...ADDRESSES),
    text("cidr('10.0.0.0/8').containsIP(self)", ...ADDRESSES),
    text('isCIDR(self) && cidr(self) == cidr(self).masked() && cidr(self).prefixLength() < 30', ...SUBNETS),
    text('isURL(self)', ...URLS),
    text(
      "url(self).getScheme() == 'https' && url(self).getPort() == '' && url(self).getHostname() == 'example.com'",
      ...URLS,
    ),
    text('isQuantity(self)', ...QUANTITIES),
    text(
      "quantity(self).isLessThan(quantity('1Gi')) && quantity(self).add(1).isGreaterThan(quantity('1'))",
      ...QUANTITIES,
    ),
    text('isSemver(self)', ...VERSIONS),
    text("semver(self).compareTo(semver('1.2.3')) >= 0 && semver(self).minor() < 10", ...VERSIONS),
    text('!format.dns1123Label().validate(self).hasValue()', 'a-b', 'a.b', 'A'),
    text("!format.named('qualifiedName').value().validate(self).hasValue()", 'a.io/B', 'a/b/c', '-a'),
  ].map(([schema, values], index) => [`f${index}`, { schema, values }]),
);
