#pragma once

#include <functional>
#include <memory>

namespace footlight::draw {

/// Shares jobs among the processors. Its threads start when they are first needed, and sleep in between.
class Workers {
public:
    Workers();
    ~Workers();

    /// Does each job from 0 up to `count` once, in any order, and returns when all are done. Jobs must not throw.
    void run(int count, const std::function<void(int)>& job);

private:
    class Crew;
    std::unique_ptr<Crew> m_crew;
};

} // namespace footlight::draw
