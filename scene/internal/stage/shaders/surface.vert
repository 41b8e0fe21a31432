layout(location = 0) in vec4 place;  // position, and the share of light that gets there
layout(location = 1) in vec4 facing; // normal, and metalness
layout(location = 2) in vec4 paint;  // colour, and gloss
layout(location = 3) in vec4 detail; // texture coordinates, and which grain

uniform mat4 toClip;

out vec4 vPlace;
out vec4 vPaint;
out vec2 vUV;
#if !defined(FLOOR) || defined(MAPS)
out vec4 vFacing;
flat out vec3 vGrain;
#endif

void main() {
    vPlace = place;
    vPaint = paint;
    vUV = detail.xy;
#if !defined(FLOOR) || defined(MAPS)
    vFacing = facing;
    vGrain = vec3(equal(vec3(detail.z), vec3(0.0, 1.0, 2.0)));
#endif
    gl_Position = toClip * vec4(place.xyz, 1.0);
}
