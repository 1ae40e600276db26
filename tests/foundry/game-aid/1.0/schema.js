// Short names for the kinds of field, and the parts that 1.0 keeps by id inside an actor or an Item.

const { fields } = foundry.data;
const GIVEN = { required: true, nullable: false };

export const number = (initial = 0) => new fields.NumberField({ ...GIVEN, initial });
export const text = (initial = "") => new fields.StringField({ ...GIVEN, initial });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const texts = () => new fields.SetField(text());
export const group = (schema) => new fields.SchemaField(schema);
export const numberOrNull = (initial = null) => new fields.NumberField({ required: true, initial });
export const textOrNull = () => new fields.StringField({ required: true, nullable: true, initial: null });

/** The same kind of field under each of the names. */
export const each = (names, make) => Object.fromEntries(names.split(" ").map((name) => [name, make()]));

/** What Game Aid calls a pseudo-document. It has a UUID, and is written through the document that holds it. */
export class Part extends foundry.abstract.DataModel {
  static defineSchema() {
    const _id = new fields.DocumentIdField({ nullable: false, initial: () => foundry.utils.randomID() });
    return { _id, name: text(), img: textOrNull(), sort: number(), flags: new fields.ObjectField() };
  }

  get id() {
    return this._id;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get document() {
    return this.parent.parent;
  }

  get uuid() {
    return `${this.document.uuid}.${this.documentName}.${this.id}`;
  }
}

/** Stored as an object, and live as a Collection. A key that is no id is dropped. */
class PartsField extends fields.TypedObjectField {
  initialize(value, model, options) {
    return new foundry.utils.Collection(Object.entries(super.initialize(value, model, options)));
  }
}

const BY_ID = { validateKey: foundry.data.validators.isValidId };
export const parts = (model) => new PartsField(new fields.EmbeddedDataField(model), BY_ID);
export const typedParts = (models) => new PartsField(new fields.TypedSchemaField(models), BY_ID);
