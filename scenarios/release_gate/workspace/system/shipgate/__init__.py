"""The release train tooling of Tessellate Software."""
