import { asList, asRecord, asText } from '@omk-skills/adapter-kit/basics';

const RESPONDED = 'User responded: ';

/** The answers to an `ask_user` form. They come as one text: the bare value, or `a=value, b=value`. */
export function readAnswers(result: string, schema: unknown): string[] {
  // The user declined, or was not there.
  if (!result.startsWith(RESPONDED)) return [];
  const text = result.slice(RESPONDED.length);
  const fields = Object.entries(asRecord(asRecord(schema).properties));
  if (fields.length <= 1) return [asShown(text, fields[0]?.[1])];
  const list = `, ${text}`;
  const found = fields
    .map(([key, field]) => ({ field, at: list.indexOf(`, ${key}=`), skip: `, ${key}=`.length }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  if (found[0]?.at !== 0) return [text];
  return found.map(({ field, at, skip }, index) =>
    asShown(list.slice(at + skip, found[index + 1]?.at), field),
  );
}

/** The user chose a label. The value behind it is the model's word. */
function asShown(value: string, field: unknown): string {
  const { oneOf, enum: values, enumNames } = asRecord(field);
  const titled = asList(oneOf)
    .map(asRecord)
    .find((option) => option.const === value);
  return asText(titled?.title ?? asList(enumNames)[asList(values).indexOf(value)]) || value;
}
