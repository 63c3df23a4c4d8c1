#pragma once

#include "model/movie/Movie.h"
#include "model/runtime/scene/MediaSource.h"

#include <QStringList>

namespace footlight::views {

/// A throwaway movie that shows off one behavior. It has three scenes, and begins in the middle one.
struct DemoScene {
    static constexpr int sceneLength = 40;
    static constexpr Frame firstFrame = sceneLength + 1;

    movie::Movie movie;
    QStringList moves; ///< For a `DemoHand`. The sprite that has the behavior is named "it".
    bool showsPlayhead = false;
};

/// Works out a scene from what the behavior accepts and asks for, and then from `recipe`'s entry in
/// resources/demos.json, if any. Fails when the behavior is broken or will go on nothing.
Result<DemoScene> stageDemo(const movie::Member& behavior, const QString& recipe, runtime::MediaSource& media);

} // namespace footlight::views
