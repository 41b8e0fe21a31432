// Draws the cloth again, darker. The darker of this and what is there is kept, so shadows that overlap do not add up.

in vec4 vLocal;
in vec4 vCloth;
#ifdef MAPS
uniform sampler2D albedoMap;
in vec2 vUV;
#endif

out vec4 colour;

void main() {
    float shadow = clamp(vCloth.a - length(max(abs(vLocal.xy) - vLocal.zw, 0.0)), 0.0, 1.0);
    vec3 cloth = vCloth.rgb;
#ifdef MAPS
    cloth *= texture(albedoMap, vUV).rgb;
#endif
    colour = vec4(cloth * (1.04 - 0.55 * shadow) + step(shadow, 0.0), 1.0);
}
