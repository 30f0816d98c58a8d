// Every way of playing something, by listing all its states. It shares no code with the proof.
#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <vector>

namespace curio::test {

template <typename State>
class EveryGame {
public:
    /// With no state, it wins.
    struct Step {
        std::optional<State> state;
        int deeds = 0;
    };

    /// `steps_from` lists all that can be done in a state. Gives up past `most` states.
    template <typename StepsFrom>
    EveryGame(const State& first, StepsFrom steps_from, std::size_t most) {
        std::deque<Node*> queue{&node_for(first)};
        queue[0]->deeds = 0;
        for (; !queue.empty() && nodes_.size() <= most; queue.pop_front()) {
            Node& node = *queue.front();
            for (const Step& step : steps_from(*node.state)) {
                if (!step.state) {
                    winners_.push_back(&node);
                    continue;
                }
                Node& next = node_for(*step.state);
                next.before.push_back(&node);
                if (node.deeds + step.deeds < next.deeds) {
                    next.deeds = node.deeds + step.deeds;
                    queue.push_back(&next);
                }
            }
        }
        complete_ = queue.empty();
        for (std::vector<Node*> stack = winners_; !stack.empty();) {
            Node* node = stack.back();
            stack.pop_back();
            if (!node->hopeful) {
                node->hopeful = true;
                stack.insert(stack.end(), node->before.begin(), node->before.end());
            }
        }
    }

    bool complete() const { return complete_; }
    bool winnable() const { return !winners_.empty(); }
    bool hopeful(const State& state) const { return nodes_.at(state).hopeful; }

    /// The fewest deeds after which nothing wins, or -1.
    int shortest_loss() const {
        int fewest = -1;
        for (const auto& [state, node] : nodes_) {
            fewest = !node.hopeful && (fewest < 0 || node.deeds < fewest) ? node.deeds : fewest;
        }
        return fewest;
    }

private:
    struct Node {
        const State* state = nullptr;
        int deeds = 1 << 30;
        bool hopeful = false;
        std::vector<Node*> before;
    };

    Node& node_for(const State& state) {
        auto& [kept, node] = *nodes_.try_emplace(state).first;
        node.state = &kept;
        return node;
    }

    std::map<State, Node> nodes_;
    std::vector<Node*> winners_;
    bool complete_ = false;
};

} // namespace curio::test
