#include "check/sweep.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

namespace curio::check {
namespace {

/// Hands out seeds in order, and puts their results back in order.
class Workers {
public:
    explicit Workers(const Sweep& sweep) : sweep_(sweep), count_(sweep.seeds.count()) {}
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    ~Workers() {
        stop();
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    void run() {
        const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
        const std::uint64_t wanted = sweep_.threads == 0 ? cores : sweep_.threads;
        while (threads_.size() < std::min(count_, wanted)) {
            threads_.emplace_back([this] { work(); });
        }
        for (std::uint64_t done = 0; done < count_;) {
            std::unique_lock lock(mutex_);
            ended_.wait_for(lock, std::chrono::milliseconds(100),
                            [&] { return done_ == count_ || failure_; });
            std::vector<Finding> found = std::exchange(found_, {});
            const std::exception_ptr failure = failure_;
            done = done_;
            lock.unlock();
            sweep_.report(std::move(found), done);
            if (failure) {
                std::rethrow_exception(failure);
            }
        }
    }

private:
    struct Result {
        std::vector<Finding> found;
        std::exception_ptr failure;
    };

    void stop() {
        const std::lock_guard lock(mutex_);
        started_ = count_;
    }

    void work() {
        std::unique_lock lock(mutex_);
        while (started_ < count_ && !failure_) {
            const std::uint64_t index = started_++;
            lock.unlock();
            Result result;
            try {
                result.found = sweep_.check(sweep_.seeds.first + index);
            } catch (...) {
                result.failure = std::current_exception();
            }
            lock.lock();
            early_.emplace(index, std::move(result));
            collect();
        }
        ended_.notify_one();
    }

    void collect() {
        while (!early_.empty() && early_.begin()->first == done_ && !failure_) {
            Result result = std::move(early_.extract(early_.begin()).mapped());
            std::move(result.found.begin(), result.found.end(), std::back_inserter(found_));
            failure_ = result.failure;
            ++done_;
        }
    }

    const Sweep& sweep_;
    const std::uint64_t count_;
    std::vector<std::thread> threads_;
    std::mutex mutex_;
    std::condition_variable ended_;
    std::uint64_t started_ = 0;
    /// Every seed before this one has its findings in `found_`, or has been reported.
    std::uint64_t done_ = 0;
    /// Results that wait for an earlier seed's.
    std::map<std::uint64_t, Result> early_;
    std::vector<Finding> found_;
    std::exception_ptr failure_;
};

} // namespace

SeedRange parse_seed_range(std::string_view text, const Origin& origin) {
    const std::size_t dots = text.find("..");
    const auto first = parse_seed(trimmed(text.substr(0, dots)));
    const auto last = dots == text.npos ? first : parse_seed(trimmed(text.substr(dots + 2)));
    if (!first || !last) {
        throw Error(origin, fmt::format("\"{}\" is not a range of seeds. Write A..B in whole "
                                        "numbers, such as 1..1000.",
                                        text));
    }
    if (*last < *first) {
        throw Error(origin,
                    fmt::format("\"{}\" runs backwards. Write {}..{}.", text, *last, *first));
    }
    if (*last - *first == UINT64_MAX) {
        throw Error(origin, "that is every seed there is, and would never end. Try 1..100000.");
    }
    return {*first, *last};
}

void run(const Sweep& sweep) {
    Workers(sweep).run();
}

} // namespace curio::check
