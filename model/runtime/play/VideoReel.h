#pragma once

#include "model/runtime/host/Host.h"

namespace footlight::runtime {

/// One sprite's run through a video. Where it is follows from the time alone, so it is the same however often it is
/// asked. Places are milliseconds into the video.
struct VideoReel {
    /// What it takes from its member, its span and the game. When one of these changes, it sets out afresh.
    struct Facts {
        double duration = 0;
        int skipped = 0;
        bool loops = false;
        bool isFrozen = false;
        std::shared_ptr<const void> sound;

        bool operator==(const Facts&) const = default;
    };

    std::uint64_t serial = 0; ///< Of its sprite,
    std::uint64_t ownerSerial = 0; ///< and of the one whose clip that is in.
    SpanId origin;
    MemberId member;
    Facts facts;

    Time since{};
    double from = 0; ///< Where it was then.
    double rate = 1;
    /// These are set by scripts.
    std::optional<double> startTime;
    std::optional<double> stopTime;
    std::optional<int> volume;
    bool isScripted = false;

    double cuesTold = -1; ///< The place up to which cue points have been told,
    int endsTold = 0; ///< and how many ends since it set out.

    double start() const;
    double stop() const;
    double placeAt(Time now) const;
    /// How often it has come to the end that it is heading for, since it set out.
    int endsAt(Time now) const;
    /// Zero once it has stopped at an end.
    double rateAt(Time now) const { return !facts.loops && endsAt(now) > 0 ? 0 : rate; }
    /// Sets out again from where it is, as it must before its rate or its limits change.
    void settle(Time now);
    /// When another of the video's frames is due. None while it stands still.
    std::optional<Time> nextPicture(const movie::Video& video, Time now) const;

private:
    double unboundedAt(Time now) const;
};

} // namespace footlight::runtime
