// The one lamp over the table. Light is summed on squared colours, which is near enough to linear.

const vec3 toLamp = vec3(-0.391, 0.485, 0.782); // (-0.5, 0.62, 1), at length 1

// How strongly the light gathers in a pool (x), and the strengths of grain (y) and of chalk (z).
uniform vec4 mood;

// pool returns the light that falls at a place: warm in the middle, dimmer and cooler towards the corners.
vec3 pool(vec2 at) {
    vec2 offset = (at - vec2(0.0, 1.0)) * vec2(1.0 / 21.0, 1.0 / 17.5);
    float away = dot(offset, offset) * mood.x;
    return vec3(1.2, 1.12, 1.0) / (1.0 + away * (vec3(0.75, 0.66, 0.54) + 0.5 * away));
}
