#include "model/compose/Layers.h"

#include "model/base/Maths.h"
#include "model/draw/Filters.h"

#include <bit>
#include <numbers>
#include <utility>

namespace footlight::compose {

namespace {

template <typename AnyRecipe, typename Visit>
void visitQuads(AnyRecipe& recipe, const Visit& visit)
{
    std::ranges::for_each(recipe.quads, visit);
    if (recipe.mask)
        std::ranges::for_each(*recipe.mask, visit);
}

std::size_t fingerprintOf(const Layers::Recipe& recipe)
{
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    double effects = recipe.effectsToPixels.m11;
    for (const movie::EffectProperty& each : movie::effectProperties)
        effects
            = 0.9 * effects + (each.number ? (*recipe.effects).*each.number : ((*recipe.effects).*each.color).argb());
    std::size_t hash = hashOf(recipe.size.width, recipe.size.height, bits(effects));
    visitQuads(recipe, [&](const draw::Quad& quad) {
        const Transform& map = quad.transform;
        hash = hashOf(hash, quad.texture.get(), bits(map.m11 + 0.7 * map.m12), bits(map.dx + 0.7 * map.dy),
                      quad.paint.opacity, quad.paint.tint.apply(white).argb(), quad.source.left, quad.source.top);
    });
    return hash;
}

bool areAlikeButForTextures(const draw::Quad& one, const draw::Quad& other)
{
    const auto partsOf = [](const draw::Quad& quad) {
        return std::tie(quad.source, quad.transform, quad.clip, quad.paint, quad.hasSoftEdges, quad.isCrisp);
    };
    return partsOf(one) == partsOf(other);
}

/// Turns the hue and scales the saturation about the gray that looks as light, and then applies contrast and
/// brightness.
draw::ColorMatrix colorMatrixOf(const movie::Effects& effects)
{
    constexpr std::array lightness{0.213, 0.715, 0.072};
    constexpr std::array<std::array<double, 3>, 3> quarterTurn{
        {{-0.213, -0.715, 0.928}, {0.143, 0.140, -0.283}, {-0.787, 0.715, 0.072}}};
    const double angle = effects.hue * std::numbers::pi / 180;
    const double saturation = 1 + effects.saturation / 100;
    const double contrast = 1 + effects.contrast / (effects.contrast > 0 ? 50 : 100);
    const double kept = 1 - std::abs(effects.brightness) / 100;
    draw::ColorMatrix matrix;
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const double color = ((row == column ? 1 : 0) - lightness[column]) * maths::cos(angle)
                                 + quarterTurn[row][column] * maths::sin(angle);
            matrix[row][column] = static_cast<float>((lightness[column] + color * saturation) * contrast * kept);
        }
        matrix[row][3] = static_cast<float>((1 - contrast) / 2 * kept + std::max(effects.brightness, 0.0) / 100);
    }
    return matrix;
}

draw::Quad wholeQuadOf(const draw::SharedTexture& texture)
{
    return {texture, texture->rect(), {}, texture->rect()};
}

draw::Quad silhouette(draw::Quad quad, Color color, double percent)
{
    quad.paint = {.tint = Tint::solid(color), .opacity = std::clamp(toCoordinate(2.55 * percent), 0, 255)};
    return quad;
}

} // namespace

Layers::Layers(draw::Canvas& canvas)
    : m_canvas(canvas)
{
}

bool Layers::Entry::isFor(const Recipe& wanted) const
{
    const auto areAlike
        = [](const auto& some, const auto& others) { return std::ranges::equal(some, others, areAlikeButForTextures); };
    bool isSame = recipe.size == wanted.size && recipe.effects == wanted.effects
                  && recipe.effectsToPixels == wanted.effectsToPixels && areAlike(recipe.quads, wanted.quads)
                  && recipe.mask.has_value() == wanted.mask.has_value()
                  && (!recipe.mask || areAlike(*recipe.mask, *wanted.mask));
    auto known = textures.begin();
    if (isSame) {
        visitQuads(wanted, [&](const draw::Quad& quad) {
            isSame = isSame && !known->owner_before(quad.texture) && !quad.texture.owner_before(*known);
            ++known;
        });
    }
    return isSame;
}

draw::SharedTexture Layers::textureOf(Recipe recipe)
{
    const std::size_t key = fingerprintOf(recipe);
    if (const Entry* known = m_made.find(key); known && known->isFor(recipe))
        return known->made;
    draw::SharedTexture made = drawn(recipe.size, recipe.quads);
    if (recipe.mask)
        made = draw::multiplied(*made, *drawn(recipe.size, *recipe.mask));
    if (recipe.effects.changesPicture())
        made = withEffects(made, *recipe.effects, recipe.effectsToPixels);
    Entry entry{std::move(recipe), {}, made};
    visitQuads(entry.recipe,
               [&](draw::Quad& quad) { entry.textures.emplace_back(std::exchange(quad.texture, nullptr)); });
    const std::size_t bytes = made->bytes() + entry.textures.size() * sizeof(draw::Quad);
    return m_made.keep(key, std::move(entry), bytes).made;
}

draw::SharedTexture Layers::drawn(Size size, std::span<const draw::Quad> quads)
{
    return draw::makeTexture(size, [&](const draw::Surface& surface) {
        surface.fill(0);
        m_canvas.draw(surface, quads);
    });
}

draw::Quad Layers::blurredQuad(draw::SharedTexture texture, double size)
{
    draw::Quad quad = wholeQuadOf(texture);
    double shrink = 1;
    for (; size / 2 / shrink > draw::widestDeviation; shrink *= 2)
        texture = draw::halved(*texture, true, true);
    quad.texture = size > 0 ? draw::blurred(*texture, size / 2 / shrink) : texture;
    quad.source = quad.texture->rect();
    quad.transform = Transform::scale(shrink, shrink);
    quad.hasSoftEdges = true;
    return quad;
}

draw::SharedTexture Layers::withEffects(draw::SharedTexture picture, const movie::Effects& effects,
                                        const Transform& toPixels)
{
    const double zoom = Placement{toPixels}.zoom().x;
    const Size size = picture->size();
    if (effects.adjustsColors())
        picture = draw::recolored(*picture, colorMatrixOf(effects));
    if (effects.outline > 0) {
        const draw::Quad line = wholeQuadOf(draw::spread(*picture, effects.outline * zoom));
        picture = drawn(size, std::array{silhouette(line, effects.outlineColor, 100 * effects.outline * zoom),
                                         wholeQuadOf(picture)});
    }
    std::vector<draw::Quad> behind;
    if (effects.shadow > 0) {
        draw::Quad& shadow = behind.emplace_back(
            silhouette(blurredQuad(picture, effects.shadowBlur * zoom), effects.shadowColor, effects.shadow));
        shadow.transform = shadow.transform.then(Transform::shift(toPixels.map({effects.shadowH, effects.shadowV})));
    }
    // A blur is only half as strong at the picture's edge, so a glow is laid on twice.
    if (effects.glow > 0)
        behind.insert(behind.end(), 2,
                      silhouette(blurredQuad(picture, effects.glow * zoom), effects.glowColor,
                                 effects.glowStrength * std::min(effects.glow, 1.0)));
    if (!behind.empty()) {
        behind.push_back(wholeQuadOf(picture));
        picture = drawn(size, behind);
    }
    return effects.blur > 0 ? drawn(size, std::array{blurredQuad(picture, effects.blur * zoom)}) : picture;
}

} // namespace footlight::compose
