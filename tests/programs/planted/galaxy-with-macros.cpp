// {"format": "galaxy", "inputs": ["7\nM 1 2\nM 3 4\nC 1 3\nM 1 3\nM 5 3\nC 2 4\nC 5 4\n"], "arrays": ["dis", "num"]}
#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define maxn 30005
using namespace std;
int fa[maxn],dis[maxn],num[maxn],T;
inline int fnd(int x){
    if(x==fa[x])return x;
    int rt=fnd(fa[x]);
    dis[x]+=dis[fa[x]];
    return fa[x]=rt;
}
signed main(){
    ios::sync_with_stdio(0);
    cin>>T;
    rep(i,1,30000)fa[i]=i,num[i]=1;
    rep(t,1,T){
        char c;int x,y;
        cin>>c>>x>>y;
        int u=fnd(x),v=fnd(y);
        if(c=='M'){
            if(u==v)continue;
            fa[u]=v;
            dis[u]=num[v];  // bug: dis[u]=num[y];
            num[v]+=num[u];
        }
        else if(u!=v)cout<<-1<<'\n';
        else cout<<max(0,abs(dis[x]-dis[y])-1)<<'\n';
    }
    return 0;
}
