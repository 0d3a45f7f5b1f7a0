// What unpack.js adds to the global scope. Only a packed site has that file.

declare var unpackWasm: ((response: Response) => Response) | undefined;
