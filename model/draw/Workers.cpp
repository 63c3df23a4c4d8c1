#include "model/draw/Workers.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace footlight::draw {

#ifdef __STDCPP_THREADS__

class Workers::Crew {
public:
    Crew()
    {
        // More would only wait for memory.
        constexpr unsigned mostThreads = 8;
        for (unsigned count = std::min(std::thread::hardware_concurrency(), mostThreads); count > 1; --count)
            m_threads.emplace_back([this] { serve(); });
    }

    ~Crew()
    {
        {
            const std::lock_guard lock(m_mutex);
            m_isLeaving = true;
        }
        m_wake.notify_all();
        std::ranges::for_each(m_threads, &std::thread::join);
    }

    void run(int count, const std::function<void(int)>& job)
    {
        std::unique_lock lock(m_mutex);
        m_job = &job;
        m_count = count;
        m_next = 0;
        lock.unlock();
        m_wake.notify_all();
        work();
        // A thread that has not woken by now finds nothing to do, so nobody waits for it.
        lock.lock();
        m_done.wait(lock, [this] { return m_busy == 0; });
    }

private:
    void work()
    {
        for (int index = m_next++; index < m_count; index = m_next++)
            (*m_job)(index);
    }

    void serve()
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_wake.wait(lock, [this] { return m_isLeaving || m_next < m_count; });
            if (m_isLeaving)
                return;
            ++m_busy;
            lock.unlock();
            work();
            lock.lock();
            if (--m_busy == 0)
                m_done.notify_one();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::condition_variable m_done;
    const std::function<void(int)>* m_job = nullptr;
    int m_count = 0;
    std::atomic<int> m_next = 0;
    int m_busy = 0;
    bool m_isLeaving = false;
    std::vector<std::thread> m_threads;
};

#else

/// A web page has one thread.
class Workers::Crew {
public:
    void run(int count, const std::function<void(int)>& job)
    {
        for (int index = 0; index < count; ++index)
            job(index);
    }
};

#endif

Workers::Workers() = default;
Workers::~Workers() = default;

void Workers::run(int count, const std::function<void(int)>& job)
{
    if (!m_crew)
        m_crew = std::make_unique<Crew>();
    m_crew->run(count, job);
}

} // namespace footlight::draw
