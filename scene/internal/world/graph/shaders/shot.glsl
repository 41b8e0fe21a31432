// How strongly the light gathers in a pool (x), the strength of grain (y), the brightness (z),
// and the pixels that a unit spans at a depth of one (w).
uniform vec4 shot;
