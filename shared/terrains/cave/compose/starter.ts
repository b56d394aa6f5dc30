/** The text of a new cave. */
export const CAVE_STARTER = `{
  "version": 2,
  "kind": "cave",
  "name": "New cave",
  "speeds": [1, 1.5, 2, 3],
  "chunks": {
    "tunnel": {
      "params": [{ "name": "middle", "default": 64 }, { "name": "gap", "default": 80 }],
      "roof": "middle - gap / 2 + noise(1)",
      "floor": "middle + gap / 2 + noise(1)"
    }
  },
  "biomes": [
    {
      "name": "passage",
      "length": [2, 4],
      "chunks": [{ "shape": "tunnel(rand(56, 72), 80)" }]
    }
  ]
}
`;
