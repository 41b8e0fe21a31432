// A brick has no triangles for its bevel. Each corner is lit twice, as its side and as its top, and the pixels near
// the top's edge blend the two.
#include <vertex.glsl>
#include <lighting.glsl>

layout(location = 4) in vec4 sidePaint;

out vec4 vTop;  // and how far in from the edge, in bevels
out vec4 vSide; // and the glint, or below 0 the depth of a groove

void main() {
    mat3 turn = mat3(ModelViewMatrix);
    vec3 at = (ModelViewMatrix * vec4(place.xyz, 1.0)).xyz;
    vec3 toEye = normalize(-at);
    vec3 outward = turn * vec3(facing.xy, 0.0);
    vec3 up = turn[2];
    vec3 falling = solidPool(place.xy);

    vec3 albedo = paint.rgb * paint.rgb;
    vec3 top = glowing(shade(albedo, 0.19 * outward + 0.982 * up, at, facing.w, paint.a) * falling, albedo, place.w);
    vTop = vec4(sqrt(top) * shot.z, detail.z);

    vec3 normal = outward + facing.z * up;
    albedo = sidePaint.rgb * sidePaint.rgb;
    vec3 side = glowing(albedo * (diffuse(normal) + ballLight(normal, at)) * falling, albedo, 0.6 * place.w);
    float glint = paint.a * (0.1 + 0.55 * sheen(0.62 * outward + 0.785 * up, toEye));
    // An edge of another colour tells what moves a brick. On a pale top it would not show, so a groove takes the glint's place.
    float pale = smoothstep(0.62, 0.8, dot(paint.rgb, vec3(0.3, 0.59, 0.11)));
    glint = mix(glint, -0.5, pale * step(0.004, distance(sidePaint.rgb, paint.rgb)));
    vSide = vec4(sqrt(side) * rim(normal, toEye), 4.0 * glint) * shot.z;
    gl_Position = MVP * vec4(place.xyz, 1.0);
}
