/** Writes the JSON of many objects that have parts in common, each part only once. */
export class SharedJson {
  private readonly written = new Map<unknown, string>();

  /** The object's JSON, reusing that of any field whose very value has been written before. */
  share(object: object): string {
    const json = this.written.get(object) ?? `{${this.fieldsOf(object).join(',')}}`;
    this.written.set(object, json);
    return json;
  }

  private fieldsOf(object: object): string[] {
    return Object.entries(object)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `"${name}":${this.jsonOf(value)}`);
  }

  private jsonOf(value: unknown): string {
    const json = this.written.get(value) ?? JSON.stringify(value);
    this.written.set(value, json);
    return json;
  }
}
