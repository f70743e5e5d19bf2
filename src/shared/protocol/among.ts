/** A test for the actions of one schema, among actions that have been checked already. */
export function among<Kind extends { type: string }>(schema: {
  options: readonly { shape: { type: { value: string } } }[];
  parse(data: unknown): Kind;
}): (action: { type: string }) => action is Kind {
  const types = schema.options.map((option) => option.shape.type.value);
  return (action): action is Kind => types.includes(action.type);
}
