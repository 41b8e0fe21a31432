// A vertex of a solid, in the field's space.
layout(location = 0) in vec4 place;  // position, and how much it shines by itself
layout(location = 1) in vec4 facing; // normal, and metalness
layout(location = 2) in vec4 paint;  // colour, and gloss
layout(location = 3) in vec4 detail; // texture coordinates, how far in from a brick's edge, and the radius of what is round

uniform mat4 ModelViewMatrix;
uniform mat4 MVP;
