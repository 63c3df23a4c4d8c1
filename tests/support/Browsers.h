#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>
#include <QtNetwork/QTcpSocket>

namespace footlight::tests {

/// A browser with no window and a fresh profile, which can look up no host. A failure to drive it ends the program.
class Browser {
public:
    virtual ~Browser();

    /// Returns when the page has been read, and its movie can play if it has one.
    void open(const QUrl& address);
    /// The value of an expression in the page, or of the promise that it gives.
    virtual QJsonValue evaluate(const QString& expression) = 0;

protected:
    static constexpr int patience = 120'000;

    virtual void navigate(const QUrl& address) = 0;

    QTemporaryDir m_profile;
    QProcess m_process;
};

/// Driven through its DevTools protocol.
class Chromium final : public Browser {
public:
    Chromium();
    ~Chromium() override;

    QJsonValue evaluate(const QString& expression) override;
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    void resize(QSize size, double density = 1, bool isPhone = false);
    void click(QPointF point);
    void tap(QPointF point);
    /// `key` is as a KeyboardEvent names it.
    void press(const QString& key);

    /// What the present page has printed.
    QStringList lines;
    /// Its warnings, and what it has thrown.
    QStringList complaints;
    QStringList requests;
    QStringList windowsOpened;

private:
    void navigate(const QUrl& address) override;
    void note(const QString& event, const QJsonObject& facts);

    QByteArray m_unread;
    QString m_session;
    int m_calls = 0;
};

/// Driven through Marionette.
class Firefox final : public Browser {
public:
    Firefox();

    QJsonValue evaluate(const QString& expression) override;

private:
    void navigate(const QUrl& address) override;
    QJsonValue call(const QString& command, const QJsonObject& parameters);
    QJsonDocument receive();

    QTcpSocket m_socket;
    QByteArray m_unread;
};

} // namespace footlight::tests
