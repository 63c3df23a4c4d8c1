#pragma once

#include <QtGlobal>

#include <array>
#include <csignal>
#include <functional>
#include <string>

#include <sys/wait.h>
#include <unistd.h>

namespace footlight::tests {

/// A forked copy of this program that does one piece of work, and so starts far sooner than a QProcess.
class Child {
public:
    explicit Child(const std::function<void()>& work)
    {
        std::array<int, 2> ends{};
        m_process = pipe(ends.data()) == 0 ? fork() : -1;
        if (m_process < 0)
            qFatal("Cannot start a process.");
        if (m_process == 0) {
            dup2(ends[1], STDOUT_FILENO);
            close(ends[0]);
            work();
            _exit(0);
        }
        close(ends[1]);
        m_output = ends[0];
    }

    ~Child()
    {
        kill();
        waitpid(m_process, nullptr, 0);
        close(m_output);
    }

    Q_DISABLE_COPY_MOVE(Child)

    /// For the work to call.
    static void say(std::string_view words)
    {
        if (write(STDOUT_FILENO, words.data(), words.size()) < 0)
            _exit(1);
    }

    /// Waits for its next words. Empty once it has ended.
    std::string hear() const
    {
        std::string words(4096, '\0');
        words.resize(std::max<ssize_t>(read(m_output, words.data(), words.size()), 0));
        return words;
    }

    std::string hearAll() const
    {
        std::string all;
        for (std::string words = hear(); !words.empty(); words = hear())
            all += words;
        return all;
    }

    void kill() const { ::kill(m_process, SIGKILL); }

private:
    pid_t m_process = -1;
    int m_output = -1;
};

} // namespace footlight::tests
