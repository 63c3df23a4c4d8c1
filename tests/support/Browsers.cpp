#include "tests/support/Browsers.h"

#include "tests/support/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPointF>
#include <QSize>
#include <QTest>

namespace footlight::tests {

namespace {

void require(bool holds, const QString& otherwise)
{
    if (!holds)
        qFatal("%s", qPrintable(otherwise));
}

} // namespace

Browser::~Browser()
{
    m_process.terminate();
    m_process.waitForFinished();
}

void Browser::open(const QUrl& address)
{
    navigate(QUrl("about:blank"));
    navigate(address);
    evaluate(R"(new Promise((done) => document.readyState === "complete" ? done() : addEventListener("load", done))
                .then(() => window.footlight?.ready))");
}

Chromium::~Chromium()
{
    // Ended by a signal, it would leave helpers that go on writing in the profile.
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

Chromium::Chromium()
{
    // It talks on descriptors 3 and 4. Its sandbox cannot be had as root, and it opens only the tests' own pages.
    m_process.start("sh", {"-c", R"(exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1)", "-", "chromium", "--headless",
                           "--remote-debugging-pipe", "--no-sandbox", "--no-first-run",
                           "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
                           "--enable-unsafe-swiftshader", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                           "--user-data-dir=" + m_profile.path()});
    QJsonObject target = call("Target.createTarget", {{"url", "about:blank"}});
    target["flatten"] = true;
    m_session = call("Target.attachToTarget", target)["sessionId"].toString();
    for (const char* domain : {"Network", "Page", "Runtime"})
        call(QString(domain) + ".enable");
    resize({640, 480});
}

QJsonObject Chromium::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    while (true) {
        while (!m_unread.contains('\0')) {
            require(m_process.bytesAvailable() > 0 || m_process.waitForReadyRead(patience),
                    "Chromium did not answer " + method);
            m_unread += m_process.readAllStandardOutput();
        }
        const qsizetype end = m_unread.indexOf('\0');
        const QJsonObject message = QJsonDocument::fromJson(m_unread.first(end)).object();
        m_unread.remove(0, end + 1);
        require(!message.contains("error"), method + ": " + message["error"]["message"].toString());
        if (message["id"] == m_calls)
            return message["result"].toObject();
        note(message["method"].toString(), message["params"].toObject());
    }
}

void Chromium::note(const QString& event, const QJsonObject& facts)
{
    if (event == u"Runtime.consoleAPICalled")
        (facts["type"] == "log" ? lines : complaints) << facts["args"][0]["value"].toString();
    else if (event == u"Runtime.exceptionThrown")
        complaints << facts["exceptionDetails"]["exception"]["description"].toString();
    else if (event == u"Page.windowOpen")
        windowsOpened << facts["url"].toString();
    else if (const QString url = facts["request"]["url"].toString();
             event == u"Network.requestWillBeSent" && !url.startsWith(u"blob:") && !url.startsWith(u"data:"))
        requests << url;
}

void Chromium::navigate(const QUrl& address)
{
    lines = complaints = requests = windowsOpened = {};
    call("Page.navigate", {{"url", address.toString(QUrl::FullyEncoded)}});
}

QJsonValue Chromium::evaluate(const QString& expression)
{
    const QJsonObject reply
        = call("Runtime.evaluate", {{"expression", expression}, {"awaitPromise", true}, {"returnByValue", true}});
    require(!reply.contains("exceptionDetails"), reply["result"]["description"].toString());
    return reply["result"]["value"];
}

void Chromium::resize(QSize size, double density, bool isPhone)
{
    call("Emulation.setDeviceMetricsOverride",
         {{"width", size.width()}, {"height", size.height()}, {"deviceScaleFactor", density}, {"mobile", isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isPhone}});
}

void Chromium::click(QPointF point)
{
    for (const QString type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", point.x()},
                                          {"y", point.y()},
                                          {"button", "left"},
                                          {"buttons", type == u"mousePressed" ? 1 : 0},
                                          {"clickCount", 1}});
    }
}

void Chromium::tap(QPointF point)
{
    const QJsonValue finger = QJsonObject{{"x", point.x()}, {"y", point.y()}};
    call("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", QJsonArray{finger}}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

void Chromium::press(const QString& key)
{
    const QHash<QString, int> codes{{"Backspace", 8}, {"Tab", 9}, {"Enter", 13}, {" ", 32}, {"ArrowDown", 40}};
    const QString text = key.size() == 1 ? key : key == u"Enter" ? "\r" : "";
    for (const char* type : {"keyDown", "keyUp"})
        call("Input.dispatchKeyEvent",
             {{"type", type}, {"key", key}, {"text", text}, {"windowsVirtualKeyCode", codes.value(key)}});
}

Firefox::Firefox()
{
    QFile settings(m_profile.filePath("user.js"));
    require(settings.open(QIODevice::WriteOnly), settings.errorString());
    settings.write(R"(user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);)");
    settings.close();
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", m_profile.path());
    m_process.setProcessEnvironment(environment);
    m_process.start("firefox-esr", {"--headless", "--marionette", "--no-remote", "--profile", m_profile.path()});
    const auto port = [this] { return contentsOf(m_profile.filePath("MarionetteActivePort")).trimmed().toUShort(); };
    require(m_process.waitForStarted() && QTest::qWaitFor([&] { return port() != 0; }, patience),
            "Firefox did not start");
    m_socket.connectToHost("127.0.0.1", port());
    receive();
    call("WebDriver:NewSession", {});
    call("WebDriver:SetTimeouts", {{"script", patience}});
}

QJsonDocument Firefox::receive()
{
    const auto start = [this] { return m_unread.indexOf(':') + 1; };
    const auto size = [&] { return m_unread.first(start() - 1).toInt(); };
    while (start() == 0 || m_unread.size() < start() + size()) {
        require(m_socket.bytesAvailable() > 0 || m_socket.waitForReadyRead(patience), "Firefox did not answer");
        m_unread += m_socket.readAll();
    }
    QJsonDocument message = QJsonDocument::fromJson(m_unread.sliced(start(), size()));
    m_unread.remove(0, start() + size());
    return message;
}

QJsonValue Firefox::call(const QString& command, const QJsonObject& parameters)
{
    const QByteArray request = QJsonDocument(QJsonArray{0, 1, command, parameters}).toJson(QJsonDocument::Compact);
    m_socket.write(QByteArray::number(request.size()) + ':' + request);
    const QJsonDocument reply = receive();
    require(reply[2].isNull(), command + ": " + reply[2]["message"].toString());
    return reply[3]["value"];
}

void Firefox::navigate(const QUrl& address)
{
    call("WebDriver:Navigate", {{"url", address.toString(QUrl::FullyEncoded)}});
}

QJsonValue Firefox::evaluate(const QString& expression)
{
    return call("WebDriver:ExecuteScript", {{"script", "return " + expression}, {"args", QJsonArray()}});
}

} // namespace footlight::tests
