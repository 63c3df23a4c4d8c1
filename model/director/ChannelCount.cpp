#include "model/director/ChannelCount.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/director/ScoreChunk.h"

namespace footlight::director {

void keepChannelCount(const SourceFile& file, Draft& draft)
{
    const auto asks = [](const movie::Member* member) {
        return member->script && foldCase(member->script->contents()).find("lastchannel") != std::string::npos;
    };
    if (file.config.version < 7 || std::ranges::none_of(draft.movie.members(), asks))
        return;
    const ScoreChunk chunk(file.container, file.container.child(Container::movieOwner, "VWSC", "score"));
    const Reader header = chunk.frameStream();
    const Channel count = header.has(18, 2) ? header.u16(18) : 0;
    if (count <= draft.movie.score().lastChannel())
        return;
    movie::ScoreSettings settings = draft.movie.score().settings();
    settings.channels[count].name = translated("Last channel");
    if (const Result<movie::Movie> named = draft.movie.withScoreSettings(std::move(settings)))
        draft.movie = *named;
}

} // namespace footlight::director
