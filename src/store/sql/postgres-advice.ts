const UNKNOWN_AUTHORITY =
  'Give the authority that signed its certificate with sslrootcert=FILE in the URL. Here sslmode=require checks the certificate, as verify-full does.';
const NO_SCHEMA =
  'The role needs a schema to make tables in. As a superuser, in that database, run: GRANT USAGE, CREATE ON SCHEMA public TO the role.';

/** By PostgreSQL's SQLSTATE, or by Node's code for a certificate. */
const ADVICE: Readonly<Record<string, string>> = {
  '3D000': 'Make it with: createdb --owner ROLE --encoding UTF8 --template template0 NAME',
  '3F000': NO_SCHEMA,
  DEPTH_ZERO_SELF_SIGNED_CERT: UNKNOWN_AUTHORITY,
  SELF_SIGNED_CERT_IN_CHAIN: UNKNOWN_AUTHORITY,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNKNOWN_AUTHORITY,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNKNOWN_AUTHORITY,
  ERR_TLS_CERT_ALTNAME_INVALID: "The URL must give the server's name as its certificate has it.",
};
const INSUFFICIENT_PRIVILEGE = '42501';

/** Adds the cure to the errors that a first deployment meets. */
export function withAdvice(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  const advice = code === INSUFFICIENT_PRIVILEGE ? privilegeAdvice(message) : ADVICE[code];
  if (advice) error.message = `${message}\n${advice}`;
  return error;
}

function privilegeAdvice(message: string): string {
  return message.includes('public')
    ? "Since PostgreSQL 15, only a database's owner may make tables in it. As a superuser, run: ALTER DATABASE name OWNER TO role"
    : 'Connect as the role that owns the database and its tables.';
}
