#include "model/runtime/scene/Particles.h"

#include "model/base/Maths.h"
#include "model/runtime/scene/PlainItems.h"

#include <numbers>

namespace footlight::runtime {
namespace {

/// Numbers from 0 to 1 that follow from a seed alone.
class Luck {
public:
    explicit Luck(std::uint32_t seed)
        : m_state(seed)
    {
    }

    double next()
    {
        std::uint32_t bits = m_state += 0x9e3779b9U;
        bits = (bits ^ bits >> 16) * 0x21f0aaadU;
        bits = (bits ^ bits >> 15) * 0x735a2d97U;
        return (bits ^ bits >> 15) / 4294967296.0;
    }

private:
    std::uint32_t m_state;
};

Color colorBetween(Color from, Color to, double progress)
{
    const auto part = [=](std::uint8_t Color::* which) {
        return static_cast<std::uint8_t>(toCoordinate(from.*which + (to.*which - from.*which) * progress));
    };
    return {part(&Color::red), part(&Color::green), part(&Color::blue)};
}

struct ParticleMaker {
    const movie::Emitter& emitter;
    Rect area;
    std::shared_ptr<const movie::Member> picture;
    Size pictureSize;

    DisplayItem formOf(int size, Color color, double turn) const
    {
        if (picture) {
            const double factor = 1.0 * size / std::max({pictureSize.width, pictureSize.height, 1});
            return {.member = picture,
                    .rect
                    = rectAbout({toCoordinate(pictureSize.width * factor), toCoordinate(pictureSize.height * factor)})};
        }
        if (emitter.form == movie::Emitter::Form::Dot)
            return plainOval(rectAbout({size, size}), color);
        if (emitter.form == movie::Emitter::Form::Streak)
            return plainBox(rectAbout({size, 1 + size / 16}), color);
        // A scrap of paper looks narrower as it tumbles.
        return plainBox(rectAbout({size, 1 + toCoordinate((size - 1) * std::abs(maths::cos(turn / 40)))}), color);
    }

    /// None once its life is over.
    std::optional<DisplayItem> make(Luck luck, PointF origin, double age) const
    {
        constexpr Color gay[]
            = {{0xff, 0x4d, 0x6d}, {0xff, 0xc4, 0x2e}, {0x3d, 0xd6, 0x8c}, {0x3a, 0xa8, 0xff}, {0xb3, 0x6b, 0xff}};
        constexpr double degree = std::numbers::pi / 180;
        const double progress = age / (emitter.life * (1 - 0.3 * luck.next()));
        const int size = toCoordinate(emitter.firstSize + (emitter.lastSize - emitter.firstSize) * progress);
        if (progress >= 1 || size < 1)
            return std::nullopt;

        const double heading = (emitter.direction + emitter.spread * (luck.next() - 0.5)) * degree;
        const PointF start{area.left + area.width() * luck.next(), area.top + area.height() * luck.next()};
        const PointF velocity
            = PointF{maths::sin(heading), -maths::cos(heading)} * (emitter.speed * (1 - 0.45 * luck.next()));
        const PointF fall{0, emitter.gravity * age};
        const PointF place = origin + start + (velocity + fall * 0.5) * age;
        const Color color = emitter.isManyColored ? gay[static_cast<std::size_t>(luck.next() * std::size(gay))]
                                                  : colorBetween(emitter.firstColor, emitter.lastColor, progress);

        double turn = 0;
        if (!picture && emitter.form == movie::Emitter::Form::Streak)
            turn = maths::atan2(velocity.y + fall.y, velocity.x) / degree;
        else if (emitter.form == movie::Emitter::Form::Square)
            turn = (luck.next() - 0.5) * (360 + 24 * age);
        DisplayItem item = formOf(size, color, turn);
        item.transform = Transform::placing(place, turn, 0, false, false);
        item.blend = emitter.fades ? toCoordinate(100 * (1 - progress * progress)) : 100;
        return item;
    }
};

} // namespace

std::vector<DisplayItem> particlesOf(const DisplayItem& source, const Look& look, const movie::Movie& movie,
                                     MediaSource& media)
{
    const movie::Emitter& emitter = *source.member->as<movie::Emitter>();
    ParticleMaker maker{emitter, source.rect};
    if (const movie::Member* picture = movie.member(emitter.picture); picture && picture->as<movie::Bitmap>()) {
        maker.picture = movie.shareMember(picture->id);
        maker.pictureSize = media.naturalSize(*picture);
    }
    std::vector<Puff> steady;
    for (int frame = std::max(look.elapsed - emitter.life, 0); !look.wake && frame <= look.elapsed; ++frame)
        steady.push_back({frame, source.transform.offset()});
    const std::vector<Puff>& puffs = look.wake ? *look.wake : steady;

    // From the newest, which are kept where there are too many.
    std::vector<DisplayItem> particles;
    const Transform toLocal = source.transform.inverted().value_or(Transform());
    int left = movie::maxParticles;
    for (std::size_t newer = puffs.size(); newer > 0; --newer) {
        const Puff& puff = puffs[newer - 1];
        const int count = puff.isBurst ? emitter.burst
                                       : static_cast<int>(std::ceil(emitter.rate * (puff.frame + 1.0))
                                                          - std::ceil(emitter.rate * puff.frame));
        for (int index = 0; index < count && --left >= 0; ++index) {
            Luck luck(static_cast<std::uint32_t>(puff.frame) * 7919U + index * 104'729U
                      + static_cast<std::uint32_t>(toCoordinate(puff.loc.x)) + (puff.isBurst ? 1'000'003U : 0));
            const double age = look.elapsed - puff.frame + (puff.isBurst ? 0 : luck.next());
            if (std::optional<DisplayItem> particle = maker.make(luck, toLocal.map(puff.loc), age))
                particles.push_back(std::move(*particle));
        }
    }
    std::ranges::reverse(particles);
    return particles;
}

} // namespace footlight::runtime
