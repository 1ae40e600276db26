// What Foundry says of data that its schemas refuse.

export class DataModelValidationError extends Error {
  name = "DataModelValidationError";
}

export const isValidId = (id) => /^[a-zA-Z0-9]{16}$/.test(id);
