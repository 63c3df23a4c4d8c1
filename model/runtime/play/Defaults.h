#pragma once

#include "model/runtime/Probe.h"

#include <map>

namespace footlight::runtime {

class Prober;

/// Finds the defaults of parameters that an attachment has no value for. Description handlers run in a copy of the
/// movie, so that nothing they do shows in the one that is playing.
class Defaults {
public:
    Defaults(movie::Movie movie, MediaSource& media);
    ~Defaults();

    std::vector<movie::Parameter> missingFrom(const movie::Attachment& attachment, Placement placement);

private:
    const std::vector<PropertySpec>& specsFor(MemberId script, Placement placement);

    movie::Movie m_movie;
    MediaSource& m_media;
    std::unique_ptr<Prober> m_prober;
    /// By script, then by span: a default may depend on the sprite.
    std::map<MemberId, std::map<SpanId, std::vector<PropertySpec>>> m_specs;
};

} // namespace footlight::runtime
