declare const published: { version: string; files: string[] };
