#include "model/runtime/play/Defaults.h"

#include "model/runtime/play/Parameters.h"
#include "model/runtime/play/Prober.h"

namespace footlight::runtime {

Defaults::Defaults(MediaSource& media, lingo::AddWords addWords)
    : m_media(&media)
    , m_addWords(addWords)
{
}

Defaults::Defaults(const Defaults& other)
    : Defaults(*other.m_media, other.m_addWords)
{
    *this = other;
}

Defaults& Defaults::operator=(const Defaults& other)
{
    if (this != &other) {
        open(other.m_movie);
        m_known = other.m_known;
    }
    return *this;
}

Defaults::~Defaults() = default;

void Defaults::open(movie::Movie movie)
{
    m_movie = std::move(movie);
    m_prober.reset();
    m_known = std::make_shared<Known>();
}

std::vector<PropertySpec> Defaults::probe(MemberId script, Placement placement)
{
    m_prober->errors.clear();
    return m_prober->select(script, placement) ? m_prober->parameters() : std::vector<PropertySpec>();
}

const std::vector<PropertySpec>& Defaults::specsFor(MemberId script, Placement placement)
{
    const movie::Span* span = m_movie.score().spanAt(placement.channel, placement.frame);
    const SpanId id = span ? span->id : SpanId{};
    if (const auto known = m_known->specs.find(script); known != m_known->specs.end() && known->second.contains(id))
        return *known->second.at(id);
    if (!m_prober) {
        m_prober = std::make_unique<Prober>(m_movie, *m_media, m_addWords);
        for (const auto& [earlier, place] : m_known->probes)
            probe(earlier, place);
    }
    if (m_known.use_count() > 1)
        m_known = std::make_shared<Known>(*m_known);
    m_known->probes.emplace_back(script, placement);
    auto specs = std::make_shared<const std::vector<PropertySpec>>(probe(script, placement));
    return *m_known->specs[script].emplace(id, std::move(specs)).first->second;
}

std::vector<movie::Parameter> Defaults::missingFrom(const movie::Attachment& attachment, Placement placement)
{
    const auto isMissing = [&](const PropertySpec& spec) { return !attachment.parameter(spec.key); };
    std::vector<movie::Parameter> values;
    // Nearly every attachment has all its values, and one look at the script shows that.
    const auto known = m_known->specs.find(attachment.script);
    if (known != m_known->specs.end() && std::ranges::none_of(*known->second.begin()->second, isMissing))
        return values;
    for (const PropertySpec& spec : specsFor(attachment.script, placement)) {
        if (isMissing(spec))
            values.push_back({spec.key, initialValue(m_movie, spec)});
    }
    return values;
}

} // namespace footlight::runtime
