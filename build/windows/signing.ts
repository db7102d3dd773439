const variablesByOption = {
  endpoint: "AZURE_SIGNING_ENDPOINT",
  codeSigningAccountName: "AZURE_SIGNING_ACCOUNT",
  certificateProfileName: "AZURE_SIGNING_PROFILE",
  publisherName: "AZURE_SIGNING_PUBLISHER",
};

/** Has electron-builder sign with Azure Trusted Signing, if that is set up. Half a set-up must not ship unsigned. */
export function signingArguments(env: NodeJS.ProcessEnv): string[] {
  const options = Object.entries(variablesByOption);
  const missing = options.map(([, variable]) => variable).filter((variable) => !env[variable]);
  if (missing.length === options.length) return [];
  if (missing.length > 0) throw new Error(`To sign with Azure, also set ${missing.join(", ")}.`);
  return options.map(([option, variable]) => `-c.win.azureSignOptions.${option}=${env[variable]}`);
}
