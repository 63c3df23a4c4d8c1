#pragma once

#include "model/base/PropertySpec.h"
#include "model/lingo/vm/Vocabulary.h"
#include "model/movie/Movie.h"
#include "model/runtime/play/Placement.h"
#include "model/runtime/scene/MediaSource.h"

#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace footlight::runtime {

class Prober;

/// Finds the defaults of parameters that an attachment has no value for. Description handlers run in a copy of the
/// movie, so that nothing they do shows in the one that is playing.
class Defaults {
public:
    Defaults(MediaSource& media, lingo::AddWords addWords);
    /// The copy gives the same answers from now on, even where they are random.
    Defaults(const Defaults& other);
    Defaults& operator=(const Defaults& other);
    ~Defaults();

    /// Turns to a movie, and forgets all that it knew.
    void open(movie::Movie movie);

    std::vector<movie::Parameter> missingFrom(const movie::Attachment& attachment, Placement placement);

private:
    /// Copies share this until one of them learns more.
    struct Known {
        /// By script, then by span: a default may depend on the sprite.
        std::map<MemberId, std::map<SpanId, std::shared_ptr<const std::vector<PropertySpec>>>> specs;
        /// In order, since one description may leave globals and random numbers for the next.
        std::vector<std::pair<MemberId, Placement>> probes;
    };

    const std::vector<PropertySpec>& specsFor(MemberId script, Placement placement);
    std::vector<PropertySpec> probe(MemberId script, Placement placement);

    movie::Movie m_movie;
    MediaSource* m_media;
    lingo::AddWords m_addWords;
    std::unique_ptr<Prober> m_prober;
    std::shared_ptr<Known> m_known = std::make_shared<Known>();
};

} // namespace footlight::runtime
