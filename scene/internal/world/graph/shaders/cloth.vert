#include <vertex.glsl>
#include <lighting.glsl>

out vec4 vColour; // and the strength of the weave
out vec2 vThreads;

void main() {
    const float threads = 26.0; // in a unit
    gl_Position = MVP * vec4(place.xyz, 1.0);
    float pixelsPerThread = shot.w / gl_Position.w / threads;
    vColour = vec4(clothColour(paint.rgb, mat3(ModelViewMatrix) * facing.xyz, place.xy), 0.1 * shot.y * min(1.5 * pixelsPerThread, 1.0));
    vThreads = (place.xy + 30.0) * threads; // the scrambling fails at 0
}
