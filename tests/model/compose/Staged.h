#pragma once

#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/movie/cast/CastEdits.h"

#include <QImage>

namespace footlight::tests {

/// A white stage of 200 × 160, to put sprites on and look at.
class Staged {
public:
    MemberId add(movie::Member member)
    {
        const movie::AddedMember added = *movie::addMember(movie, std::move(member));
        movie = added.movie;
        return added.id;
    }

    /// In the next channel, for 11 frames.
    SpanId place(movie::Span span)
    {
        span.id = movie.nextSpanId();
        span.channel = movie.score().lastChannel() + 1;
        span.end = 11;
        movie = *movie.withSpan(span);
        return span.id;
    }

    SpanId place(const movie::Pose& pose) { return place(movie::Span{.keyframes = {{0, pose}}}); }
    runtime::DisplayList picture(Frame frame = 1) { return runtime::authoredPicture(movie, media, frame); }
    QImage image(Frame frame = 1, double zoom = 1) { return media::renderStage(picture(frame), media, zoom); }

    /// How much darker than white it is, in whole pixels.
    static double inkIn(const QImage& image)
    {
        double sum = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                sum += 255 - qGreen(image.pixel(x, y));
        }
        return sum / 255;
    }

    movie::Movie movie = *movie::Movie().withSettings({.stageSize = {200, 160}});
    media::MediaCache media;
};

} // namespace footlight::tests
