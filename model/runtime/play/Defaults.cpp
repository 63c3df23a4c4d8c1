#include "model/runtime/play/Defaults.h"

#include "model/runtime/Parameters.h"
#include "model/runtime/play/Prober.h"

namespace footlight::runtime {

Defaults::Defaults(movie::Movie movie, MediaSource& media)
    : m_movie(std::move(movie))
    , m_media(media)
{
}

Defaults::~Defaults() = default;

const std::vector<PropertySpec>& Defaults::specsFor(MemberId script, Placement placement)
{
    const movie::Span* span = m_movie.spanAt(placement.channel, placement.frame);
    const auto [entry, isNew] = m_specs[script].try_emplace(span ? span->id : SpanId{});
    if (isNew) {
        if (!m_prober)
            m_prober = std::make_unique<Prober>(m_movie, m_media);
        m_prober->errors.clear();
        if (m_prober->select(script, placement))
            entry->second = m_prober->parameters();
    }
    return entry->second;
}

std::vector<movie::Parameter> Defaults::missingFrom(const movie::Attachment& attachment, Placement placement)
{
    const auto isMissing = [&](const PropertySpec& spec) { return !attachment.parameter(spec.key); };
    std::vector<movie::Parameter> values;
    // Nearly every attachment has all its values, and one look at the script shows that.
    const auto& known = m_specs[attachment.script];
    if (!known.empty() && std::ranges::none_of(known.begin()->second, isMissing))
        return values;
    for (const PropertySpec& spec : specsFor(attachment.script, placement)) {
        if (isMissing(spec))
            values.push_back({spec.key, initialValue(m_movie, spec)});
    }
    return values;
}

} // namespace footlight::runtime
